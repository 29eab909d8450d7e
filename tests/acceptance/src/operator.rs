//! The run's API server, and an operator for one of its namespaces.

use crate::{
    account::{Account, PREFIX, TAG},
    journal::{self, Entry},
    script::kind_of,
    signals,
};
use anyhow::{Context, Error, Result, bail, ensure};
use ferrule_api::descriptor::Field;
use ferrule_harness::{Cluster, Managed};
use ferrule_sandbox::{Process, Scratch, output_of};
use serde_json::{Value, json};
use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
    thread::sleep,
    time::{Duration, Instant},
};

pub struct Site<'a> {
    pub account: &'a Account,
    pub run: &'a str,
    cluster: Cluster,
    program: PathBuf,
}

impl<'a> Site<'a> {
    pub fn start(account: &'a Account, run: &'a str, kinds: &[&str]) -> Result<Self> {
        ferrule_sandbox::install_tools(false)?;
        let site = Self { account, run, cluster: Cluster::empty(), program: env::current_exe()? };
        output_of(site.ferrule(Path::new("")).args(["crds", "--install"]).args(kinds))?;
        let config = json!({
            "apiVersion": "aws.ferrule.dev/v1alpha1",
            "kind": "ClusterProviderConfig",
            "metadata": {"name": "default"},
            "spec": {
                "region": account.region,
                "accountId": account.id,
                "credentials": {"source": "Default"},
                "defaultTags": {TAG: run},
                "deletionPolicy": "Delete",
                "adoption": {"limit": "Force"},
            },
        });
        site.cluster.apply(None, &config).map_err(Error::msg)?;
        Ok(site)
    }

    /// With the environment's AWS settings, and only this cluster.
    pub fn ferrule(&self, journal: &Path) -> Command {
        let mut command = Command::new(&self.program);
        for (name, _) in env::vars_os() {
            if ["FERRULE_", "KUBERNETES_"]
                .iter()
                .any(|start| name.to_string_lossy().starts_with(start))
            {
                command.env_remove(name);
            }
        }
        let direct = env::var("NO_PROXY").or(env::var("no_proxy")).unwrap_or_default();
        let direct = format!("127.0.0.1,{direct}");
        command.envs([("NO_PROXY", &direct), ("no_proxy", &direct)]);
        command
            .env("KUBECONFIG", self.cluster.plane().kubeconfig())
            .env(journal::VARIABLE, journal);
        command
    }

    /// So that no installation in the account takes the run's resources for its own.
    pub fn installation(&self) -> String {
        format!("--installation={PREFIX}{}", self.run)
    }
}

pub struct Operator<'a> {
    process: Option<Process>,
    site: &'a Site<'a>,
    pub namespace: String,
    services: String,
    scratch: Scratch,
    pub patience: Duration,
    /// While it cleans up, a signal does not end a wait.
    pub heeds_signals: bool,
}

impl<'a> Operator<'a> {
    pub fn start(
        site: &'a Site,
        namespace: &str,
        kinds: &[&str],
        patience: Duration,
    ) -> Result<Self> {
        let manifest =
            json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": namespace}});
        site.cluster.apply(None, &manifest).map_err(Error::msg)?;
        let services = Vec::from_iter(kinds.iter().filter_map(|kind| kind.split('.').next()));
        let mut operator = Self {
            process: None,
            site,
            namespace: namespace.into(),
            services: services.join(","),
            scratch: Scratch::new()?,
            patience,
            heeds_signals: true,
        };
        operator.restart(&[])?;
        Ok(operator)
    }

    pub fn restart(&mut self, flags: &[&str]) -> Result<()> {
        self.process = None;
        let mut command = self.site.ferrule(&self.file("journal"));
        command.args(["run", "--log-level=debug", "--namespace", &self.namespace]);
        command.args(["--services", &self.services, "--read-services", &self.services]);
        command.arg(self.site.installation()).args(flags);
        self.process = Some(Process::spawn(&command, &self.file("log"))?);
        Ok(())
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    pub fn log(&self) -> String {
        self.process.as_ref().map(Process::log).unwrap_or_default()
    }

    pub fn journal(&self) -> Vec<Entry> {
        journal::read(&self.file("journal"))
    }

    pub fn apply(&self, manifest: &Value) -> Result<Managed> {
        let applied = self.site.cluster.apply(Some(&self.namespace), manifest);
        applied.map_err(Error::msg).context("the API server refuses the manifest")?;
        Ok(self.site.cluster.object(&self.namespace, manifest))
    }

    /// `check` says what it still waits for, or fails when there is no use in waiting.
    pub fn wait(&mut self, mut check: impl FnMut(&Self) -> Result<Option<String>>) -> Result<()> {
        let start = Instant::now();
        while let Some(awaited) = check(self)? {
            ensure!(!(self.heeds_signals && signals::is_interrupted()), "interrupted");
            if self.process.as_mut().is_none_or(Process::has_exited) {
                bail!("the operator has ended: {}", self.log().lines().last().unwrap_or_default());
            }
            let patience = humantime::format_duration(self.patience);
            ensure!(start.elapsed() < self.patience, "not done after {patience}: {awaited}");
            sleep((start.elapsed() / 10).clamp(Duration::from_millis(50), Duration::from_secs(1)));
        }
        Ok(())
    }

    pub fn wait_synced(&mut self, objects: &[Managed]) -> Result<()> {
        self.wait(|_| awaited(objects, |object| object.check_synced().map(drop)))
    }

    /// One that needs a person does not keep the others from going.
    pub fn delete(&mut self, objects: &[Managed]) -> Result<()> {
        for object in objects {
            let stored = object.get();
            let Some(registered) = kind_of(&stored) else { continue };
            let kind = &registered.kind;
            if let Some(Field { name, default, .. }) =
                kind.protection.as_ref().and_then(|at| kind.spec.field(at))
                && [&stored["status"]["atProvider"], &stored["spec"]["forProvider"]]
                    .iter()
                    .any(|fields| fields.get(name).is_some_and(|on| Some(on) != default.as_ref()))
            {
                let lifted = json!({"spec": {"forProvider": {name: default}}});
                object.try_patch(lifted).map_err(Error::msg)?;
            }
            object.delete();
        }
        self.wait(|_| {
            let mut moving = objects.iter().filter(|object| !object.is_stalled());
            Ok(moving.find_map(|object| object.check_gone().err()))
        })?;
        objects.iter().try_for_each(Managed::check_gone).map_err(Error::msg)
    }
}

fn awaited(
    objects: &[Managed],
    check: impl Fn(&Managed) -> Result<(), String>,
) -> Result<Option<String>> {
    let mut first = None;
    for object in objects {
        let is_stalled = object.is_stalled();
        if let Err(state) = check(object) {
            ensure!(!is_stalled, state);
            first.get_or_insert(state);
        }
    }
    Ok(first)
}
