//! The state of every simulated service in every region, and its recent past.

use std::collections::{BTreeMap, VecDeque};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::acm::Acm;
use crate::arn::Arn;
use crate::cloudcontrol::{self, CloudControl};
use crate::cloudformation::Stacks;
use crate::dynamodb::DynamoDb;
use crate::ec2::Ec2;
use crate::ecr::Ecr;
use crate::ecs::Ecs;
use crate::eks::{Eks, Surroundings};
use crate::elbv2::Listeners;
use crate::error::Outcome;
use crate::events::Events;
use crate::iam::Iam;
use crate::json::{items, pruned, text};
use crate::kafka::Kafka;
use crate::kms::Kms;
use crate::lifecycle::Lifecycle;
use crate::logs::Logs;
use crate::rds::Rds;
use crate::request::{Request, is_write};
use crate::route53::Route53;
use crate::s3::S3;
use crate::scheduler::Scheduler;
use crate::secretsmanager::Secrets;
use crate::sns::Sns;
use crate::sqs::Sqs;
use crate::ssm::Ssm;
use crate::tagging;

/// Something that exists in the simulated account.
#[derive(Clone, Debug, PartialEq)]
pub struct Resource {
    pub service: String,
    pub kind: String,
    pub region: String,
    pub name: String,
    pub arn: String,
    /// All that is stored, under the Describe call's member names, with what Describe hides.
    /// Nothing in it changes by itself once the resource has settled.
    pub state: Value,
}

impl Resource {
    pub(crate) fn new(kind: &str, name: &str, arn: &str, state: Value) -> Self {
        Self {
            service: String::new(),
            kind: kind.to_owned(),
            region: String::new(),
            name: name.to_owned(),
            arn: arn.to_owned(),
            state: pruned(state),
        }
    }

    pub(crate) fn located(self, service: &str, region: &str) -> Self {
        Self { service: service.to_owned(), region: region.to_owned(), ..self }
    }
}

#[derive(Clone)]
struct Region {
    acm: Acm,
    dynamodb: DynamoDb,
    ec2: Ec2,
    ecr: Ecr,
    ecs: Ecs,
    eks: Eks,
    listeners: Listeners,
    events: Events,
    kafka: Kafka,
    kms: Kms,
    logs: Logs,
    rds: Rds,
    scheduler: Scheduler,
    secrets: Secrets,
    sns: Sns,
    sqs: Sqs,
    ssm: Ssm,
    /// Used only in `GLOBAL`.
    iam: Iam,
    /// Likewise.
    route53: Route53,
    /// Used only in `GLOBAL`, since a bucket's name is taken everywhere.
    s3: S3,
}

/// Where IAM, Route 53 and S3 live, whichever region a call is signed for.
const GLOBAL: &str = "us-east-1";

type Regions = BTreeMap<String, Region>;

#[derive(Default)]
pub struct World {
    pub cloud_control: CloudControl,
    pub stacks: Stacks,
    /// The gateway's address.
    host: String,
    regions: Regions,
    lag: Duration,
    /// Each entry is the state that held until its instant. Empty unless reads lag.
    history: VecDeque<(Instant, Regions)>,
    next_failure: Option<Value>,
}

impl Region {
    fn inventory(&self, name: &str) -> Vec<Resource> {
        let mut resources = Vec::new();
        for (service, found) in [
            ("acm", self.acm.inventory()),
            ("ecs", self.ecs.inventory()),
            ("elasticloadbalancing", self.listeners.inventory()),
            ("route53", self.route53.inventory()),
            ("scheduler", self.scheduler.inventory()),
            ("ec2", self.ec2.inventory()),
            ("eks", self.eks.inventory()),
            ("events", self.events.inventory()),
            ("kafka", self.kafka.inventory()),
            ("iam", self.iam.inventory()),
            ("dynamodb", self.dynamodb.inventory()),
            ("ecr", self.ecr.inventory()),
            ("kms", self.kms.inventory()),
            ("logs", self.logs.inventory()),
            ("rds", self.rds.inventory()),
            ("secretsmanager", self.secrets.inventory()),
            ("sns", self.sns.inventory()),
            ("sqs", self.sqs.inventory()),
            ("ssm", self.ssm.inventory()),
        ] {
            resources.extend(found.into_iter().map(|found| found.located(service, name)));
        }
        resources.extend(self.s3.inventory());
        resources
    }
}

impl World {
    pub fn behind(host: String) -> Self {
        Self { host, ..Self::default() }
    }

    pub fn serve(&mut self, request: &Request) -> Outcome {
        let is_native = cloudcontrol::is_native(request);
        if is_native
            || request.service == "cloudcontrolapi"
            || request.service == "tagging" && is_write(request.operation)
        {
            let Request { operation, input, region, options, now, .. } = *request;
            let mut control = std::mem::take(&mut self.cloud_control);
            let mut services = |service: &str, operation: &str, input: Value| {
                let input = &crate::json::pruned(input);
                self.simulate(&Request {
                    service,
                    operation,
                    input,
                    from_console: true,
                    ..*request
                })
            };
            let call = cloudcontrol::Call { operation, input, region, options, now };
            let outcome = match is_native {
                true => control.serve_native(request, &mut services),
                false => control.serve(&call, Some(&mut services)),
            };
            self.cloud_control = control;
            return outcome;
        }
        self.simulate(request)
    }

    /// Serves a call of a service that has a simulation of its own.
    fn simulate(&mut self, request: &Request) -> Outcome {
        let sees_truth = self.lag.is_zero() || request.from_console || is_write(request.operation);
        let regions = if sees_truth {
            self.advance(request.now);
            &mut self.regions
        } else {
            self.forget(request.now);
            let past = match self.history.front_mut() {
                Some((_, past)) => past,
                None => &mut self.regions,
            };
            settle(past, request.now.checked_sub(self.lag).unwrap_or(request.now));
            past
        };
        let existing = existing_references(regions, request.input);
        // EKS checks roles, which live in another region.
        let global =
            regions.get(GLOBAL).filter(|_| request.service == "eks" && is_write(request.operation));
        let iam = global.map(|region| region.iam.clone()).unwrap_or_default();
        let dns = regions.get(GLOBAL).filter(|_| request.service == "acm");
        let dns = dns.map(|region| region.route53.clone()).unwrap_or_default();
        let home = if matches!(request.service, "iam" | "route53" | "s3") {
            GLOBAL
        } else {
            request.region
        };
        let region = regions.entry(home.to_owned()).or_insert_with(|| Region {
            acm: Acm::default(),
            ecs: Ecs::default(),
            listeners: Listeners::default(),
            route53: Route53::default(),
            scheduler: Scheduler::default(),
            dynamodb: DynamoDb::default(),
            ec2: Ec2::default(),
            ecr: Ecr::default(),
            eks: Eks::default(),
            events: Events::new(&Request { service: "events", region: home, ..*request }),
            kafka: Kafka::default(),
            kms: Kms::default(),
            logs: Logs::default(),
            rds: Rds::default(),
            secrets: Secrets::default(),
            sns: Sns::default(),
            sqs: Sqs::default(),
            ssm: Ssm::default(),
            iam: Iam::default(),
            s3: S3::default(),
        });
        match request.service {
            "acm" => region.acm.serve(request, &dns, &region.listeners),
            "cloudformation" => self.stacks.serve(request),
            "dynamodb" => region.dynamodb.serve(request, &region.kms),
            "ec2" => region.ec2.serve(request),
            "ecr" => region.ecr.serve(request, &region.kms),
            "ecs" => region.ecs.serve(request),
            "elasticloadbalancing" => region.listeners.serve(request),
            "eks" => {
                let (ec2, failure) = (&region.ec2, &mut self.next_failure);
                region
                    .eks
                    .serve(request, Surroundings { ec2, iam: &iam, host: &self.host, failure })
            }
            "events" => region.events.serve(request, &existing),
            "iam" => region.iam.serve(request),
            "kafka" => region.kafka.serve(request, &existing, &mut self.next_failure),
            "kms" => region.kms.serve(request),
            "logs" => region.logs.serve(request, &region.kms),
            "rds" => region.rds.serve(request, &region.ec2, &region.kms),
            "route53" => region.route53.serve(request),
            "s3" => region.s3.serve(request),
            "scheduler" => region.scheduler.serve(request),
            "secretsmanager" => region.secrets.serve(request, &region.kms),
            "sns" => region.sns.serve(request),
            "sqs" => region.sqs.serve(request, &self.host),
            "ssm" => region.ssm.serve(request, &region.kms),
            "tagging" => tagging::serve(request, &region.events, |service| match service {
                "sns" => {
                    region.sns.inventory().into_iter().filter(|one| one.kind == "Topic").collect()
                }
                "sqs" => region.sqs.inventory(),
                "ssm" => region.ssm.inventory(),
                _ => {
                    let mut more = self.cloud_control.inventory();
                    more.retain(|resource| resource.region == request.region);
                    [region.inventory(request.region), more].concat()
                }
            }),
            _ => Err(request.unsupported()),
        }
    }

    pub fn inventory(&mut self) -> Vec<Resource> {
        self.advance(Instant::now());
        let mut resources = self.cloud_control.inventory();
        for (name, region) in &self.regions {
            resources.extend(region.inventory(name));
        }
        resources
    }

    pub fn parts(&mut self) -> Vec<Resource> {
        self.advance(Instant::now());
        let regions = self.regions.iter();
        let of_region = |(name, region): (&String, &Region)| {
            Vec::from_iter(region.ec2.parts().into_iter().map(|part| part.located("ec2", name)))
        };
        regions.flat_map(of_region).collect()
    }

    pub fn lag_reads(&mut self, lag: Duration) {
        self.advance(Instant::now());
        self.lag = lag;
        if lag.is_zero() {
            self.history.clear();
        }
    }

    pub fn fail_next_operation(&mut self, error_info: Value) {
        self.next_failure = Some(error_info);
    }

    pub fn set_state(&mut self, arn: &str, state: &str, reason: Option<&str>) -> bool {
        self.advance(Instant::now());
        for region in self.regions.values_mut() {
            let life = region.kafka.cluster_life(arn).or(region.events.connection_life(arn));
            let life = life.or(region.dynamodb.life(arn)).or(region.rds.life(arn));
            if let Some(life) = life.or(region.eks.life(arn)).or(region.ec2.life(arn)) {
                *life = Lifecycle::steady(state, reason);
                return true;
            }
        }
        false
    }

    pub fn eks(&mut self, region: &str) -> Option<&Eks> {
        settle(&mut self.regions, Instant::now());
        self.regions.get(region).map(|region| &region.eks)
    }

    pub fn bucket_region(&self, bucket: &str) -> Option<&str> {
        self.regions.get(GLOBAL)?.s3.region_of(bucket)
    }

    /// Brings the true state up to `now`, keeping what lagging reads still have to see.
    fn advance(&mut self, now: Instant) {
        if !self.lag.is_zero() {
            self.forget(now);
            self.history.push_back((now, self.regions.clone()));
        }
        settle(&mut self.regions, now);
    }

    fn forget(&mut self, now: Instant) {
        let lag = self.lag;
        self.history.retain(|(until, _)| now.saturating_duration_since(*until) < lag);
    }
}

fn settle(regions: &mut Regions, now: Instant) {
    for region in regions.values_mut() {
        region.events.settle(now);
        region.kafka.settle(now);
        region.eks.settle(now);
        region.kms.settle(now);
        region.secrets.settle(now);
        region.dynamodb.settle(now);
        region.rds.settle(now);
        let tenants = [region.eks.tenants(), region.kafka.tenants(), region.rds.tenants()];
        region.ec2.settle(now, &tenants.concat());
    }
}

/// Which of an endpoint's buses or a replicator's clusters exist. These are the only references
/// that cross regions, so they are looked up before the call is handed to one region.
fn existing_references<'a>(regions: &Regions, input: &'a Value) -> Vec<&'a str> {
    let buses = items(&input["EventBuses"]).iter().map(|bus| text(&bus["EventBusArn"]));
    let clusters = items(&input["KafkaClusters"])
        .iter()
        .map(|entry| text(&entry["AmazonMskCluster"]["MskClusterArn"]));
    buses.chain(clusters).filter(|arn| exists(regions, arn)).collect()
}

fn exists(regions: &Regions, arn: &str) -> bool {
    let Some(parts) = Arn::parse(arn) else { return false };
    let region = regions.get(parts.region);
    match parts.resource.strip_prefix("event-bus/") {
        Some(name) => name == "default" || region.is_some_and(|region| region.events.has_bus(name)),
        None => region.is_some_and(|region| region.kafka.has_cluster(arn)),
    }
}
