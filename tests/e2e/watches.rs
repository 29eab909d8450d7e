//! What an operator does about changes that its watches have not told it of.

use crate::specs::{bus, rule};
use ferrule_harness::*;
use serde_json::json;
use std::{
    io::copy,
    net::{Shutdown, TcpListener, TcpStream},
    sync::{Arc, Mutex},
    thread,
};

/// Passes TLS on to the API server, unread.
struct Relay {
    port: u16,
    connections: Arc<Mutex<Vec<TcpStream>>>,
}

impl Relay {
    fn start(target: String) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (port, connections) =
            (listener.local_addr().unwrap().port(), Arc::<Mutex<Vec<_>>>::default());
        let open = connections.clone();
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let Ok(server) = TcpStream::connect(&target) else { continue };
                open.lock().unwrap().push(client.try_clone().unwrap());
                for (from, to) in [(&client, &server), (&server, &client)] {
                    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
                    thread::spawn(move || (copy(&mut from, &mut to), to.shutdown(Shutdown::Both)));
                }
            }
        });
        Self { port, connections }
    }

    fn cut(&self) {
        self.connections.lock().unwrap().drain(..).for_each(|one| _ = one.shutdown(Shutdown::Both));
    }
}

/// The operator is stopped while the watches are cut and a referrer appears, so it meets both at once.
#[test]
fn a_delete_does_not_go_ahead_on_a_watch_that_was_cut() {
    let mut stage = Stage::start();
    stage.kill();
    let file = stage.kubeconfig(None);
    let mut config = documents(&read(file.to_str().unwrap())).remove(0);
    let server = &mut config["clusters"][0]["cluster"]["server"];
    let relay = Relay::start(server.as_str().unwrap().trim_start_matches("https://").to_owned());
    *server = format!("https://127.0.0.1:{}", relay.port).into();
    std::fs::write(&file, config.to_string()).unwrap();
    let flags = ["--namespace", &stage.namespace, "--services=events", "--read-services=events"];
    let mut command = stage.ferrule();
    command.arg("run").args(flags).args(["--retry-delay=1ms", "--stalled-retry-delay=1ms"]);
    let mut operator = Replica::start(command.env("KUBECONFIG", &file));

    // A denied read keeps the deletion retrying, short of its first step.
    let bus = bus(&stage, "shop");
    bus.wait_synced();
    let denial =
        ferrule_simulator::Fault::on("DescribeEventBus", ferrule_simulator::Effect::Throttle);
    let fault = stage.aws.inject(denial);
    bus.delete().wait_for("AwsError");
    operator.signal("STOP");
    relay.cut();
    rule(&stage, "orders", "", "dependsOn: [{kind: events.EventBus, name: shop}]");
    thread::sleep(std::time::Duration::from_secs(2));
    operator.signal("CONT");
    thread::sleep(std::time::Duration::from_millis(50));
    fault.remove();
    bus.wait_for("InUse");
    assert_eq!(stage.aws.calls("DeleteEventBus").len(), 0);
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
