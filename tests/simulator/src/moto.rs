//! Forwards calls to moto, adding the read lag that it lacks.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use bytes::Bytes;
use http_body_util::{BodyExt, Full};
use hyper::client::conn::http1;
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;

use crate::error::AwsError;
use crate::lock;
use crate::request::{Request, is_write};
use crate::sqs::{self, Queues};
use crate::wire::{HttpReply, HttpRequest, set_header};
use crate::world::Resource;

/// Headers that describe one connection, and so must not cross to the other.
const HOP_HEADERS: [&str; 4] = ["connection", "content-length", "expect", "transfer-encoding"];

pub struct Moto {
    address: Option<SocketAddr>,
    queues: Mutex<Queues>,
    lag: Mutex<Lag>,
}

/// For a while after a write, a read that was made before gets the same reply again.
#[derive(Default)]
struct Lag {
    period: Duration,
    stale_until: Option<Instant>,
    replies: HashMap<String, HttpReply>,
}

impl Moto {
    pub fn new(url: Option<&str>) -> anyhow::Result<Self> {
        Ok(Self {
            address: url.map(loopback_address).transpose()?,
            queues: Mutex::default(),
            lag: Mutex::default(),
        })
    }

    pub fn lag_reads(&self, period: Duration) {
        *lock(&self.lag) = Lag { period, ..Lag::default() };
    }

    /// The regions in which moto has served an SQS call.
    pub fn queue_regions(&self) -> Vec<String> {
        lock(&self.queues).regions.iter().cloned().collect()
    }

    pub fn tagged_queues(&self, region: &str) -> Vec<Resource> {
        lock(&self.queues).tagged(region)
    }

    pub async fn forward(
        &self,
        request: &Request<'_>,
        mut http: HttpRequest,
    ) -> Result<HttpReply, AwsError> {
        let Some(address) = self.address else {
            let message =
                format!("{} is forwarded to moto, but Options.moto is not set", request.service);
            return Err(AwsError::not_simulated(message));
        };
        lock(&self.queues).check(request)?;
        let key = format!("{} {} {}", request.region, request.operation, request.input);
        if let Some(reply) = self.stale_reply(request, &key) {
            return Ok(reply);
        }
        if let Some(input) = sqs::for_moto(request) {
            *http.body_mut() = input.to_string().into();
        }
        set_header(http.headers_mut(), "x-moto-account-id", &request.options.account);
        let mut reply = exchange(address, http).await.map_err(|error| {
            AwsError::new(502, "MotoUnreachable", format!("moto at {address}: {error:#}"))
        })?;
        if request.service == "sqs" && reply.status().is_success() {
            lock(&self.queues).follow(request, &mut reply);
        }
        let mut lag = lock(&self.lag);
        if is_write(request.operation) {
            lag.stale_until = Some(Instant::now() + lag.period);
        } else if !lag.period.is_zero() && !request.from_console {
            lag.replies.insert(key, reply.clone());
        }
        Ok(reply)
    }

    fn stale_reply(&self, request: &Request, key: &str) -> Option<HttpReply> {
        let lag = lock(&self.lag);
        let is_stale =
            !request.from_console && lag.stale_until.is_some_and(|until| request.now < until);
        lag.replies.get(key).filter(|_| is_stale).cloned()
    }
}

fn loopback_address(url: &str) -> anyhow::Result<SocketAddr> {
    let address = url
        .strip_prefix("http://")
        .and_then(|rest| rest.trim_end_matches('/').parse::<SocketAddr>().ok())
        .with_context(|| {
            format!("Options.moto is {url}, but must look like http://127.0.0.1:PORT")
        })?;
    ensure!(address.ip().is_loopback(), "Options.moto is {url}, which is not a loopback address");
    Ok(address)
}

async fn exchange(address: SocketAddr, mut http: HttpRequest) -> anyhow::Result<HttpReply> {
    for name in HOP_HEADERS {
        http.headers_mut().remove(name);
    }
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    let (mut sender, connection) = http1::handshake::<_, Full<Bytes>>(TokioIo::new(stream)).await?;
    tokio::spawn(connection);
    let (mut parts, body) = sender.send_request(http.map(Full::new)).await?.into_parts();
    for name in HOP_HEADERS {
        parts.headers.remove(name);
    }
    let mut reply = HttpReply::new(body.collect().await?.to_bytes());
    *reply.status_mut() = parts.status;
    *reply.headers_mut() = parts.headers;
    Ok(reply)
}
