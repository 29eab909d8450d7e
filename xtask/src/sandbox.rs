//! A control plane and an AWS stand-in for people to use.

use anyhow::{Context, Result};
use ferrule_sandbox::{ControlPlane, EksHosting, Moto};
use ferrule_simulator::{Gateway, Options};
use std::{ffi::OsStr, path::Path, process::Command, sync::Arc, time::Duration};
use tokio::runtime::Runtime;

pub struct Sandbox {
    pub aws: Gateway,
    pub kubernetes: ControlPlane,
    pub runtime: Runtime,
    _moto: Option<Moto>,
}

impl Sandbox {
    /// Without moto, only the simulated services answer.
    pub fn start(with_moto: bool) -> Result<Self> {
        // Slow enough for a person to see each state.
        let (step, hosting) = (Duration::from_millis(500), Arc::new(EksHosting::default()));
        Self::with(with_moto, Options { step, hosting: Some(hosting), ..Options::default() })
    }

    pub fn with(with_moto: bool, options: Options) -> Result<Self> {
        let kubernetes = ControlPlane::start()?;
        let moto = with_moto.then(Moto::start).transpose()?;
        let options = Options { moto: moto.as_ref().map(Moto::endpoint), ..options };
        let runtime = Runtime::new()?;
        let aws = runtime.block_on(Gateway::start(ferrule_sandbox::models()?, options))?;
        Ok(Self { aws, kubernetes, runtime, _moto: moto })
    }

    /// A command that can reach the sandbox and nothing else.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        ferrule_sandbox::isolate(&mut command, self.kubernetes.kubeconfig(), &self.aws.endpoint());
        command
    }

    pub fn stay_up(&self, advice: &str) -> Result<()> {
        println!("The sandbox is up until you press Ctrl-C. To use it from another shell:\n");
        println!("  unset $(env | sed -n 's/^\\(AWS_[A-Z0-9_]*\\)=.*/\\1/p')");
        for (name, value) in
            ferrule_sandbox::environment(self.kubernetes.kubeconfig(), &self.aws.endpoint())
        {
            println!("  export {name}={}", quoted(&value));
        }
        let tools = self.kubernetes.kubectl_path().parent().unwrap_or(Path::new("."));
        println!("  export PATH={}:\"$PATH\"\n\n{advice}", quoted(&tools.to_string_lossy()));
        self.runtime.block_on(tokio::signal::ctrl_c()).context("cannot wait for Ctrl-C")
    }
}

fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}
