//! Accepts HTTP connections and hands their requests to the backend.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use http_body_util::{BodyExt, Full};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;

use crate::backend::{Answer, Backend};
use crate::wire::HttpRequest;

/// Serves until it is aborted, which also closes every open connection.
pub async fn accept(listener: TcpListener, backend: Arc<Backend>) {
    let mut connections = JoinSet::new();
    loop {
        match listener.accept().await {
            Ok((stream, _)) => {
                connections.spawn(serve(stream, Arc::clone(&backend)));
            }
            // Most likely out of file descriptors; retrying at once would starve the runtime.
            Err(_) => tokio::time::sleep(Duration::from_millis(10)).await,
        }
        while connections.try_join_next().is_some() {}
    }
}

async fn serve(stream: TcpStream, backend: Arc<Backend>) {
    let _ = stream.set_nodelay(true);
    let service = service_fn(move |request| respond(request, Arc::clone(&backend)));
    // Clients that vanish and replies that are lost on purpose both end up as errors here.
    let _ = http1::Builder::new().serve_connection(TokioIo::new(stream), service).await;
}

async fn respond(
    request: hyper::Request<Incoming>,
    backend: Arc<Backend>,
) -> io::Result<hyper::Response<Full<Bytes>>> {
    let (parts, body) = request.into_parts();
    let body = body.collect().await.map_err(io::Error::other)?.to_bytes();
    let http = HttpRequest::from_parts(parts, body);
    // Hyper drops this future when the client leaves, but AWS would finish the call regardless.
    let answer =
        tokio::spawn(async move { backend.answer(http).await }).await.map_err(io::Error::other)?;
    match answer {
        Answer::Reply(reply) => Ok(reply.map(Full::new)),
        Answer::Close => Err(io::Error::other("the reply was lost on purpose")),
        Answer::Hang => std::future::pending().await,
    }
}
