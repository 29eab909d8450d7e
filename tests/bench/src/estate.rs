//! The mix in a cluster and in AWS accounts of 5,000 resources, each with a provider config of its own.

use crate::{
    fleet::{NO_RATE_LIMIT, account, create_all, start_operator},
    mix::{self, Item, REGION, TEAM},
};
use ferrule_harness::{Cluster, Managed, Replica, block_on};
use ferrule_simulator::{Call, Gateway};
use serde_json::{Value, json};
use std::ops::Range;

const ACCOUNT: usize = 5 * TEAM;

pub struct Estate {
    pub size: usize,
    accounts: Vec<Gateway>,
    /// That of each account's change feed, once there is one.
    queue_urls: Vec<String>,
}

/// A position in the journal of each account.
pub struct Mark(Vec<usize>);

pub fn account_id(number: usize) -> String {
    format!("{}", 100_000_000_000 + number)
}

impl Estate {
    pub fn new(size: usize) -> Self {
        let accounts = (0..size.div_ceil(ACCOUNT)).map(|number| account(account_id(number)));
        Self { size, accounts: accounts.collect(), queue_urls: Vec::new() }
    }

    /// The numbers of each team's items.
    pub fn teams(&self) -> impl Iterator<Item = Range<usize>> {
        (0..self.size).step_by(TEAM).map(|first| first..self.size.min(first + TEAM))
    }

    /// This many of a kind, from all over the estate and in no order.
    pub fn sample(&self, kind: &str, count: usize) -> Vec<Item> {
        let all = (0..self.size).map(|number| Item(number * 7919 % self.size));
        all.filter(|item| item.kind() == kind).take(count).collect()
    }

    /// Applies the namespaces, their Secrets and the provider configs.
    pub fn prepare(&self, cluster: &Cluster) {
        for namespace in self.teams().map(|team| Item(team.start).namespace()) {
            let manifest =
                json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": namespace}});
            cluster.apply(None, &manifest).unwrap();
            cluster.apply(Some(&namespace), &mix::secret()).unwrap();
        }
        for (number, aws) in self.accounts.iter().enumerate() {
            let mut spec = json!({"region": REGION, "endpoint": aws.endpoint(), "credentials": {"source": "Default"}, "adoption": {"epoch": 1}});
            self.queue_urls
                .get(number)
                .inspect(|url| spec["changeFeed"] = json!({"queueUrl": url}));
            let metadata = json!({"name": account_id(number)});
            let config = json!({"apiVersion": "aws.ferrule.dev/v1alpha1", "kind": "ClusterProviderConfig", "metadata": metadata, "spec": spec});
            cluster.apply(None, &config).unwrap();
        }
    }

    pub fn create(&self, cluster: &Cluster, team: Range<usize>) {
        create_all(team.map(Item).map(|item| {
            let manifest = item.manifest(&account_id(item.0 / ACCOUNT));
            (cluster.api(Some(&item.namespace()), &manifest), manifest)
        }));
    }

    pub fn add_change_feeds(&mut self, cluster: &Cluster) {
        for aws in &self.accounts {
            let queue =
                block_on(aws.call("sqs", REGION, "CreateQueue", json!({"QueueName": "changes"})));
            self.queue_urls.push(queue.unwrap()["QueueUrl"].as_str().unwrap().to_owned());
        }
        self.prepare(cluster);
    }

    pub fn start_trails(&self) {
        self.accounts
            .iter()
            .zip(&self.queue_urls)
            .for_each(|(aws, url)| aws.start_trail(REGION, url));
    }

    /// Sends each feed the event of a write to something else in each of the mix's services.
    pub fn keep_feeds_healthy(&self, time: &str) {
        for (number, (aws, url)) in self.accounts.iter().zip(&self.queue_urls).enumerate() {
            for service in ["athena", "ec2", "iam", "monitoring", "sns", "sqs", "ssm"] {
                let record = json!({
                    "eventSource": format!("{service}.amazonaws.com"),
                    "eventTime": time,
                    "awsRegion": if service == "iam" { "us-east-1" } else { REGION },
                    "recipientAccountId": account_id(number),
                });
                let message =
                    json!({"QueueUrl": url, "MessageBody": json!({"detail": record}).to_string()});
                block_on(aws.call("sqs", REGION, "SendMessage", message)).unwrap();
            }
        }
    }

    pub fn operator(&self, cluster: &Cluster, poll_interval: std::time::Duration) -> Replica {
        let interval = format!("--poll-interval={}s", poll_interval.as_secs());
        start_operator(
            cluster,
            &self.accounts[0],
            &[NO_RATE_LIMIT, "--cluster-id=bench", &interval],
        )
    }

    pub fn object(&self, cluster: &Cluster, item: Item) -> Managed {
        cluster.object(&item.namespace(), &item.manifest(""))
    }

    /// A call in the item's account, by somebody other than the operator.
    pub fn by_hand(&self, item: Item, service: &str, operation: &str, input: Value) {
        block_on(self.accounts[item.0 / ACCOUNT].call(service, REGION, operation, input)).unwrap();
    }

    pub fn resources(&self) -> usize {
        self.accounts.iter().map(|aws| block_on(aws.inventory()).len()).sum()
    }

    pub fn mark(&self) -> Mark {
        Mark(self.accounts.iter().map(Gateway::call_count).collect())
    }

    /// Without those that read a change feed.
    pub fn calls_since(&self, mark: &Mark) -> impl Iterator<Item = Call> {
        let all = self
            .accounts
            .iter()
            .zip(mark.0.clone())
            .flat_map(|(aws, start)| aws.journal_since(start));
        all.filter(|call| !call.operation.contains("Message"))
    }
}
