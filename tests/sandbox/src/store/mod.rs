//! Kubernetes' API for objects, in memory, for sweeps that restart the operator thousands of times.
//!
//! It has resource versions, generations, finalizers, the status subresource, defaults and watches. It
//! validates nothing, has no field managers, and collects no garbage.

mod objects;
mod request;

use std::convert::Infallible;
use std::net::Ipv4Addr;
use std::path::Path;
use std::pin::Pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::task::{Context, Poll};

use anyhow::Result;
use bytes::Bytes;
use http_body_util::{BodyExt, Either, Full};
use hyper::body::{Body, Frame, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response};
use hyper_util::rt::TokioIo;
use serde_json::json;
use tokio::net::TcpListener;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::task::JoinHandle;

use crate::Scratch;
use crate::credentials::Credentials;
use objects::{Objects, Refusal};
use request::Call;

/// It stops accepting connections when dropped.
#[derive(Debug)]
pub struct ObjectStore {
    server: JoinHandle<()>,
    credentials: Credentials,
    _scratch: Scratch,
}

impl ObjectStore {
    /// Serves on a free port, in the current Tokio runtime. It has no object yet.
    pub async fn start() -> Result<Self> {
        let (listener, scratch) =
            (TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?, Scratch::new()?);
        let credentials =
            Credentials::generate(scratch.path(), &format!("http://{}", listener.local_addr()?))?;
        let objects = Arc::new(Mutex::default());
        let server = tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                let (objects, _) = (Arc::clone(&objects), stream.set_nodelay(true));
                let service = service_fn(move |request| respond(request, Arc::clone(&objects)));
                tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service));
            }
        });
        Ok(Self { server, credentials, _scratch: scratch })
    }

    pub fn kubeconfig(&self) -> &Path {
        &self.credentials.kubeconfig
    }

    /// Nothing uses it, but a client wants some authority to trust.
    pub fn certificate(&self) -> &Path {
        &self.credentials.certificate
    }
}

impl Drop for ObjectStore {
    fn drop(&mut self) {
        self.server.abort();
    }
}

async fn respond(
    request: Request<Incoming>,
    objects: Arc<Mutex<Objects>>,
) -> hyper::Result<Response<Either<Full<Bytes>, Lines>>> {
    let (head, body) = request.into_parts();
    let call = Call::new(&head, &body.collect().await?.to_bytes());
    let mut objects = objects.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(since) = call.watch_since {
        return Ok(Response::new(Either::Right(Lines(objects.watch(call, since)))));
    }
    let (code, body) = match objects.serve(call) {
        Ok(object) => (200, object),
        Err(Refusal(code, reason)) => (
            code,
            json!({"kind": "Status", "status": "Failure", "code": code, "reason": reason, "message": reason}),
        ),
    };
    let reply = Response::builder().status(code).body(Either::Left(body.to_string().into()));
    Ok(reply.expect("the status code is valid"))
}

struct Lines(UnboundedReceiver<Bytes>);

impl Body for Lines {
    type Data = Bytes;
    type Error = Infallible;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Infallible>>> {
        self.0.poll_recv(context).map(|line| line.map(|line| Ok(Frame::data(line))))
    }
}
