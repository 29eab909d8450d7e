//! Serves `/healthz`, `/readyz` and `/metrics`.

use crate::{metrics::METRICS, reconciler::Context};
use anyhow::{Context as _, Result};
use ferrule_core::lock;
use http_body_util::Full;
use hyper::{
    Response, StatusCode,
    body::Bytes,
    header::{CONTENT_TYPE, HeaderValue},
    server::conn::http1,
    service::service_fn,
};
use hyper_util::rt::{TokioIo, TokioTimer};
use std::{
    convert::Infallible,
    net::SocketAddr,
    sync::{Arc, Mutex},
    time::Duration,
};
use tokio::net::TcpListener;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

#[derive(Clone, Default)]
pub enum Phase {
    #[default]
    Starting,
    Standby,
    /// It cannot read or write the Lease.
    CutOff,
    Working(Arc<Context>),
    Stopping,
}

#[derive(Clone, Default)]
pub struct Monitor(Arc<Mutex<Phase>>);

impl Monitor {
    pub fn enter(&self, phase: Phase) {
        *lock(&self.0) = phase;
    }

    /// Returns once it listens.
    pub async fn serve(&self, addresses: &[SocketAddr]) -> Result<()> {
        let listener = TcpListener::bind(addresses).await;
        let listener = listener.with_context(|| format!("cannot listen on {}", addresses[0]))?;
        tracing::info!(address = %listener.local_addr()?, "Serving probes and metrics");
        tokio::spawn(self.clone().accept(listener));
        Ok(())
    }

    async fn accept(self, listener: TcpListener) {
        loop {
            let Ok((stream, _)) = listener.accept().await else {
                // Such as for want of file descriptors.
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            };
            let monitor = self.clone();
            let service = service_fn(move |request| {
                std::future::ready(Ok::<_, Infallible>(monitor.answer(request.uri().path())))
            });
            // With a timer, hyper closes a connection that sends no request.
            let connection = http1::Builder::new()
                .timer(TokioTimer::new())
                .serve_connection(TokioIo::new(stream), service);
            tokio::spawn(connection);
        }
    }

    fn answer(&self, path: &str) -> Response<Full<Bytes>> {
        let phase = lock(&self.0).clone();
        let (status, text) = match path {
            "/healthz" => (StatusCode::OK, "ok\n".into()),
            "/readyz" => match readiness(&phase) {
                Ok(role) => (StatusCode::OK, format!("ok: {role}\n")),
                Err(cause) => (StatusCode::SERVICE_UNAVAILABLE, format!("not ready: {cause}\n")),
            },
            "/metrics" => (StatusCode::OK, metrics(&phase)),
            _ => (StatusCode::NOT_FOUND, "try /healthz, /readyz or /metrics\n".into()),
        };
        let mut response = Response::new(text.into());
        *response.status_mut() = status;
        let format = if path == "/metrics" { OPEN_METRICS } else { "text/plain; charset=utf-8" };
        response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(format));
        response
    }
}

/// A standby is ready, or a rolling update would never replace the leader.
fn readiness(phase: &Phase) -> Result<&'static str, String> {
    match phase {
        Phase::Starting => Err("starting".into()),
        Phase::CutOff => Err("cannot use the Lease".into()),
        Phase::Stopping => Err("stopping".into()),
        Phase::Standby => Ok("standing by"),
        Phase::Working(context) => context
            .cache
            .failing_kinds()
            .first()
            .map_or(Ok("working"), |kind| Err(format!("cannot list {kind}"))),
    }
}

fn metrics(phase: &Phase) -> String {
    METRICS.leader.set(matches!(phase, Phase::Working(_)).into());
    let Phase::Working(context) = phase else {
        for gauge in [&METRICS.watches_failing, &METRICS.queue_depth, &METRICS.running] {
            gauge.set(0);
        }
        return METRICS.render(&[], &[], &[]);
    };
    METRICS.watches_failing.set(context.cache.failing_kinds().len() as i64);
    let mut objects = context.cache.objects();
    objects.retain(|object| context.settings.shard.manages(object));
    let ready = context.cache.provider_configs().into_iter().map(|config| {
        config.status.condition("Ready").map_or("Unknown".into(), |ready| ready.status.clone())
    });
    METRICS.render(&objects, &ready.collect::<Vec<_>>(), &context.feeds.states())
}
