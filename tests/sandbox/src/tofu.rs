//! OpenTofu with the Terraform AWS provider, in a folder of its own.

use crate::{Process, Scratch, isolate, output_of};
use anyhow::{Context, Result, ensure};
use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

const OPENTOFU: &str = "1.11.5";
const SETTINGS: &str = ".tofurc";

pub struct Tofu {
    program: PathBuf,
    endpoint: String,
    scratch: Scratch,
}

impl Tofu {
    pub const PROVIDER: &str = "6.46.0";

    pub fn new(endpoint: &str) -> Result<Self> {
        let packages = [
            &*format!("opentofu=={OPENTOFU}"),
            &format!("terraform-provider-aws=={}", Self::PROVIDER),
        ];
        let tools = ferrule_toolcache::conda_env("terraform", &packages)?;
        let platforms =
            tools.join("../plugins/registry.terraform.io/hashicorp/aws").join(Self::PROVIDER);
        let plugin =
            fs::read_dir(platforms)?.next().context("the provider's package is empty")??.path();
        let (scratch, plugin) = (Scratch::new()?, serde_json::json!(plugin));
        // An override needs no registry.
        let settings = format!(
            "provider_installation {{\n dev_overrides {{ \"hashicorp/aws\" = {plugin} }}\n}}\n"
        );
        fs::write(scratch.path().join(SETTINGS), settings)?;
        Ok(Self { program: tools.join("tofu"), endpoint: endpoint.into(), scratch })
    }

    pub fn folder(&self) -> &Path {
        self.scratch.path()
    }

    /// Copies a stack here, and registers its local modules.
    pub fn copy_in(&self, stack: &Path) -> Result<()> {
        output_of(Command::new("cp").arg("-R").arg(stack.join(".")).arg(self.folder()))?;
        self.output(&["get"]).map(drop)
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(&self.program);
        isolate(&mut command, Path::new("/dev/null"), &self.endpoint);
        command
            .current_dir(self.folder())
            .env("TF_CLI_CONFIG_FILE", self.folder().join(SETTINGS))
            // S3 Control puts the account's id before the endpoint's host.
            .env("HTTP_PROXY", &self.endpoint)
            .args(arguments);
        command
    }

    pub fn output(&self, arguments: &[&str]) -> Result<String> {
        output_of(&mut self.command(arguments))
    }

    /// Runs a plan, an apply or a destroy, and prints its summary.
    pub fn summarise(&self, arguments: &[&str]) -> Result<()> {
        let mut command = self.command(arguments);
        command.args(["-input=false", "-no-color", "-compact-warnings", "-parallelism=30"]);
        let logs = Scratch::new()?;
        let mut process = Process::spawn(&command, &logs.path().join("log"))?;
        let (status, printed) = (process.wait()?, process.log());
        let start = printed.find("\nError: ").or(printed.find("the following actions"));
        ensure!(
            status.success(),
            "tofu {} disagrees:\n{}",
            arguments[0],
            &printed[start.unwrap_or_default()..]
        );
        let is_summary =
            |line: &&str| line.contains(" complete! ") || line.starts_with("No changes.");
        println!("{}", printed.lines().find(is_summary).context("tofu printed no summary")?);
        Ok(())
    }
}
