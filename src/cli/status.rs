//! `ferrule status`

use super::{check::Format, print};
use crate::status::{self, Feed};
use anyhow::Result;
use ferrule_core::manifest::names::dns_label;
use std::{
    io::{ErrorKind, IsTerminal, Write, stdout},
    process::ExitCode,
};

const NOT_READY: u8 = 2;
const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";

#[derive(clap::Args)]
pub struct Status {
    /// [default: the kubeconfig's]
    #[arg(short, long, value_parser = dns_label)]
    namespace: Option<String>,
    /// Show the objects of every namespace
    #[arg(short = 'A', long, conflicts_with = "namespace")]
    all_namespaces: bool,
    /// Go on, and print again after each change. JSON then has a line for each
    #[arg(short, long)]
    watch: bool,
    #[arg(short, long, default_value = "text")]
    output: Format,
}

impl Status {
    pub async fn run(self, kube: kube::Client) -> Result<ExitCode> {
        let namespace = self.namespace.unwrap_or_else(|| kube.default_namespace().to_owned());
        let mut feed = Feed::start(&kube, (!self.all_namespaces).then_some(namespace)).await?;
        let mut shown = String::new();
        loop {
            let snapshot = feed.next().await;
            let snapshot = match snapshot {
                Err(error) if self.watch && !shown.is_empty() => {
                    eprintln!("warning: {error}");
                    continue;
                }
                read => read?,
            };
            let causes = status::causes(&snapshot.entries);
            let text = match self.output {
                Format::Text => status::as_text(&snapshot, &causes),
                Format::Json if self.watch => format!("{}\n", status::as_json(&snapshot, &causes)),
                Format::Json => format!("{:#}\n", status::as_json(&snapshot, &causes)),
            };
            if !self.watch {
                print(&text)?;
                return Ok(if causes.roots.is_empty() {
                    ExitCode::SUCCESS
                } else {
                    NOT_READY.into()
                });
            }
            if text != shown {
                let start = match self.output {
                    Format::Text if stdout().is_terminal() => CLEAR_SCREEN,
                    Format::Text if !shown.is_empty() => "---\n",
                    _ => "",
                };
                match write!(stdout(), "{start}{text}") {
                    Err(error) if error.kind() == ErrorKind::BrokenPipe => {
                        return Ok(ExitCode::SUCCESS);
                    }
                    written => written?,
                }
                shown = text;
            }
        }
    }
}
