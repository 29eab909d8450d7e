//! What an operator does about changes that its watches have not told it of.

use crate::specs::{bus, rule};
use ferrule_harness::*;
use ferrule_sandbox::{Process, Scratch};
use serde_json::json;
use std::{
    io::{Read, Write, copy},
    net::{Shutdown, TcpListener, TcpStream},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

/// Passes plain HTTP on to the API server, and can leave the requests for all rules unanswered.
#[derive(Default)]
struct Relay {
    is_holding: AtomicBool,
    watches: Mutex<Vec<TcpStream>>,
}

impl Relay {
    /// Returns its port.
    fn serve(self: Arc<Self>, target: String) -> u16 {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = listener.local_addr().unwrap().port();
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let Ok(mut server) = TcpStream::connect(&target) else { continue };
                let (from, to) = (client.try_clone().unwrap(), server.try_clone().unwrap());
                let relay = self.clone();
                thread::spawn(move || relay.pass_requests(from, to));
                thread::spawn(move || {
                    (copy(&mut server, &mut &client), client.shutdown(Shutdown::Both))
                });
            }
        });
        port
    }

    fn pass_requests(&self, mut client: TcpStream, mut server: TcpStream) -> std::io::Result<()> {
        let mut buffer = [0; 1 << 16];
        while let Ok(length @ 1..) = client.read(&mut buffer) {
            let request = String::from_utf8_lossy(&buffer[..length]);
            if request.starts_with("GET") && request.contains("/rules?") {
                until("the relay lets it through", || !self.is_holding.load(Ordering::Relaxed));
                self.watches
                    .lock()
                    .unwrap()
                    .extend(request.contains("watch=true").then(|| client.try_clone().unwrap()));
            }
            server.write_all(&buffer[..length])?;
        }
        server.shutdown(Shutdown::Both)
    }

    fn cut_and_hold(&self) {
        self.is_holding.store(true, Ordering::Relaxed);
        self.watches.lock().unwrap().drain(..).for_each(|one| _ = one.shutdown(Shutdown::Both));
    }
}

#[test]
fn a_delete_does_not_go_ahead_on_a_watch_that_was_cut() {
    let mut stage = Stage::start();
    stage.kill();
    let scratch = Scratch::new().unwrap();
    let mut proxy = stage.cluster.plane().kubectl();
    let proxy =
        Process::spawn(proxy.args(["proxy", "--port=0"]), &scratch.path().join("log")).unwrap();
    let address = eventually("kubectl serves", || {
        proxy.log().split_once("serve on ").map(|(_, address)| address.trim().to_owned()).ok_or(())
    });
    let (relay, file) = (Arc::<Relay>::default(), stage.kubeconfig(None));
    let mut config = documents(&read(file.to_str().unwrap())).remove(0);
    let server = format!("http://127.0.0.1:{}", relay.clone().serve(address));
    config["clusters"][0]["cluster"]["server"] = server.into();
    std::fs::write(&file, config.to_string()).unwrap();
    let flags = ["--namespace", &stage.namespace, "--services=events", "--read-services=events"];
    let mut command = stage.ferrule();
    command.arg("run").args(flags).arg("--retry-delay=25ms");
    let _operator = Replica::start(command.env("KUBECONFIG", &file));

    let bus = bus(&stage, "shop");
    bus.wait_synced();
    relay.cut_and_hold();
    rule(&stage, "orders", "", "dependsOn: [{kind: events.EventBus, name: shop}]");
    bus.delete();
    until("the delete has been decided", || {
        bus.check_gone().is_ok() || bus.condition("Synced")["reason"] == "KubernetesError"
    });
    assert_eq!(stage.aws.calls("DeleteEventBus").len(), 0);
    relay.is_holding.store(false, Ordering::Relaxed);
    bus.wait_for("InUse");
}

#[test]
fn a_secret_that_changed_while_no_operator_ran_arrives_at_once() {
    let mut stage = Stage::start();
    let secret = |stage: &Stage, value: &str| {
        stage.put(&json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "token"}, "stringData": {"value": value}}))
    };
    secret(&stage, "planted-before-5d1c");
    // More than the first passes and the test's patience would reach.
    let fields = "forProvider: {type: SecureString, valueSecretRef: {name: token, key: value}}";
    let objects =
        Vec::from_iter((0..300).map(|n| stage.declare(&format!("ssm.Parameter/p{n}"), fields)));
    objects.iter().for_each(|object| _ = object.wait_synced());
    stage.kill();
    secret(&stage, "planted-after-90be");
    stage.restart();
    until("AWS has the new value everywhere", || {
        stage
            .aws
            .resources()
            .iter()
            .all(|found| found.state.to_string().contains("planted-after-90be"))
    });
}
