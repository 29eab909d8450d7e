//! SIGTERM and SIGINT. The first asks for a drain, and the second cuts that short.

use anyhow::{Context, Result};
use tokio::{
    signal::unix::{SignalKind, signal},
    sync::watch::{Receiver, channel},
};

pub struct Stop(Receiver<u32>);

impl Stop {
    pub fn listen() -> Result<Self> {
        let (count, counted) = channel(0);
        for kind in [SignalKind::terminate(), SignalKind::interrupt()] {
            let (mut signals, count) =
                (signal(kind).context("cannot listen for signals")?, count.clone());
            tokio::spawn(async move {
                while signals.recv().await.is_some() {
                    count.send_modify(|count| *count += 1);
                }
            });
        }
        Ok(Self(counted))
    }

    pub async fn is_asked(&self) {
        let _ = self.0.clone().wait_for(|count| *count >= 1).await;
    }

    pub async fn is_urged(&self) {
        let _ = self.0.clone().wait_for(|count| *count >= 2).await;
    }
}
