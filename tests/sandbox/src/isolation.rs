//! Keeping the developer's cluster, AWS account and settings away from the sandbox's processes.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

/// Variables that could point a client elsewhere, or reconfigure a server.
const FOREIGN_PREFIXES: [&str; 5] = ["AWS_", "FERRULE_", "KUBERNETES_", "ETCD_", "MOTO_"];
const LOOPBACK_HOSTS: &str = "127.0.0.1,localhost,::1";

/// The variables that point a client at the sandbox. They name no region.
///
/// Inherited ones such as `AWS_ENDPOINT_URL_SQS` would still win: [`isolate`] removes those.
pub fn environment(kubeconfig: &Path, aws_endpoint: &str) -> Vec<(String, String)> {
    let kubeconfig = kubeconfig.display().to_string();
    [
        ("KUBECONFIG", kubeconfig.as_str()),
        ("AWS_ENDPOINT_URL", aws_endpoint),
        ("AWS_ACCESS_KEY_ID", "testing"),
        ("AWS_SECRET_ACCESS_KEY", "testing"),
        ("AWS_EC2_METADATA_DISABLED", "true"),
        ("AWS_CONFIG_FILE", "/dev/null"),
        ("AWS_SHARED_CREDENTIALS_FILE", "/dev/null"),
        ("NO_PROXY", LOOPBACK_HOSTS),
        ("no_proxy", LOOPBACK_HOSTS),
    ]
    .into_iter()
    .map(|(name, value)| (name.to_owned(), value.to_owned()))
    .collect()
}

/// Removes every inherited AWS, Kubernetes and proxy variable from `command`, then sets
/// [`environment`]. Other variables that the caller set on `command` stay.
pub fn isolate(command: &mut Command, kubeconfig: &Path, aws_endpoint: &str) {
    remove_foreign(command, inherited_names());
    command.envs(environment(kubeconfig, aws_endpoint));
}

/// A command for one of the sandbox's own programs.
pub(crate) fn isolated_command(program: &Path) -> Command {
    let mut command = Command::new(program);
    remove_foreign(&mut command, inherited_names());
    command
}

fn inherited_names() -> Vec<OsString> {
    std::env::vars_os().map(|(name, _)| name).collect()
}

fn remove_foreign(command: &mut Command, inherited: Vec<OsString>) {
    for name in inherited {
        let set_by_caller = command.get_envs().any(|(set, _)| set == name.as_os_str());
        if is_foreign(&name.to_string_lossy()) && !set_by_caller {
            command.env_remove(&name);
        }
    }
}

fn is_foreign(name: &str) -> bool {
    let name = name.to_ascii_uppercase();
    name.ends_with("_PROXY") || FOREIGN_PREFIXES.iter().any(|start| name.starts_with(start))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inherited_settings_are_removed_and_the_callers_stay() {
        let inherited = [
            "AWS_ENDPOINT_URL_SQS",
            "AWS_REGION",
            "KUBERNETES_SERVICE_HOST",
            "PATH",
            "https_proxy",
        ];
        let mut command = Command::new("true");
        command.env("AWS_REGION", "eu-west-1");
        remove_foreign(&mut command, inherited.map(OsString::from).to_vec());

        let mut removed: Vec<&str> = command
            .get_envs()
            .filter(|(_, value)| value.is_none())
            .map(|(name, _)| name.to_str().unwrap())
            .collect();
        removed.sort_unstable();
        assert_eq!(removed, ["AWS_ENDPOINT_URL_SQS", "KUBERNETES_SERVICE_HOST", "https_proxy"]);
    }
}
