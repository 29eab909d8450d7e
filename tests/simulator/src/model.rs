//! The parts of botocore's `service-2.json` that decoding and validation need.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use anyhow::Context;
use regex::Regex;
use serde::Deserialize;

/// The services that the gateway knows, each with the API version whose model it expects.
pub const API_VERSIONS: &[(&str, &str)] = &[
    ("acm", "2015-12-08"),
    ("cloudcontrolapi", "2021-09-30"),
    ("cloudformation", "2010-05-15"),
    ("dynamodb", "2012-08-10"),
    ("ec2", "2016-11-15"),
    ("ecr", "2015-09-21"),
    ("ecs", "2014-11-13"),
    ("eks", "2017-11-01"),
    ("elasticache", "2015-02-02"),
    ("elasticloadbalancing", "2015-12-01"),
    ("events", "2015-10-07"),
    ("iam", "2010-05-08"),
    ("kafka", "2018-11-14"),
    ("kms", "2014-11-01"),
    ("lambda", "2015-03-31"),
    ("logs", "2014-03-28"),
    ("rds", "2014-10-31"),
    ("redshift", "2012-12-01"),
    ("route53", "2013-04-01"),
    ("s3", "2006-03-01"),
    ("scheduler", "2021-06-30"),
    ("secretsmanager", "2017-10-17"),
    ("sns", "2010-03-31"),
    ("sqs", "2012-11-05"),
    ("ssm", "2014-11-06"),
    ("sts", "2011-06-15"),
    ("tagging", "2017-01-26"),
];

/// Parsed API models. Cloning is cheap, so many gateways can share one load.
#[derive(Clone, Debug)]
pub struct Models(Arc<HashMap<String, Arc<Service>>>);

impl Models {
    /// Of every service in [`API_VERSIONS`]. `find` is given its folder in botocore, and the version.
    pub fn load_all(find: fn(&str, &str) -> anyhow::Result<PathBuf>) -> anyhow::Result<Models> {
        let mut files = Vec::new();
        for &(service, api_version) in API_VERSIONS {
            let folder = match service {
                "cloudcontrolapi" => "cloudcontrol",
                "elasticloadbalancing" => "elbv2",
                "tagging" => "resourcegroupstaggingapi",
                other => other,
            };
            files.push((service, find(folder, api_version)?));
        }
        Self::load(&files)
    }

    /// Reads each service's `service-2.json`. The name is the one that its requests are signed for.
    pub fn load(files: &[(&str, PathBuf)]) -> anyhow::Result<Models> {
        let mut services = HashMap::new();
        for (name, path) in files {
            let bytes =
                std::fs::read(path).with_context(|| format!("reading {}", path.display()))?;
            let mut service: Service = serde_json::from_slice(&bytes)
                .with_context(|| format!("parsing {}", path.display()))?;
            // MSK's model caps brokers at 15, below the real quota, which the service checks itself.
            if *name == "kafka"
                && let Some(broker_count) = service.shapes.get_mut("__integerMin1Max15")
            {
                broker_count.max = None;
            }
            if *name == "s3" {
                service.amend_s3().context("amending the model of S3")?;
            }
            services.insert((*name).to_owned(), Arc::new(service));
        }
        Ok(Models(Arc::new(services)))
    }

    pub(crate) fn get(&self, service: &str) -> Option<&Arc<Service>> {
        self.0.get(service)
    }
}

#[derive(Deserialize)]
pub struct Service {
    pub metadata: Metadata,
    pub operations: BTreeMap<String, Operation>,
    shapes: HashMap<String, Shape>,
    /// Stands in for the input or output of an operation that has none.
    #[serde(skip)]
    empty: Shape,
}

impl Service {
    fn amend_s3(&mut self) -> serde_json::Result<()> {
        // S3 Control's calls are signed for `s3` too.
        let control: Service = serde_json::from_value(crate::s3::control_model())?;
        self.operations.extend(control.operations);
        self.shapes.extend(control.shapes);
        // S3 has its own error for a bad location, and takes a filter's name in any letter case, and more canned ACLs.
        for name in ["BucketCannedACL", "BucketLocationConstraint", "FilterRuleName"] {
            if let Some(shape) = self.shapes.get_mut(name) {
                shape.choices.clear();
            }
        }
        Ok(())
    }

    pub fn is_rest(&self) -> bool {
        self.metadata.protocol == "rest-json"
    }

    pub fn is_rest_xml(&self) -> bool {
        self.metadata.protocol == "rest-xml"
    }

    pub fn is_query(&self) -> bool {
        self.metadata.protocol == "query"
    }

    /// EC2 has a dialect of the query protocol.
    pub fn is_ec2(&self) -> bool {
        self.metadata.protocol == "ec2"
    }

    /// The query protocol has codes for its errors that differ from the names of their shapes.
    pub fn error_code(&self, shape: &str) -> Option<&str> {
        self.shapes.get(shape).filter(|_| self.is_query())?.error.as_ref()?.code.as_deref()
    }

    pub fn shape(&self, member: Option<&Member>) -> &Shape {
        member.and_then(|member| self.shapes.get(&member.shape)).unwrap_or(&self.empty)
    }

    pub fn input(&self, operation: &str) -> &Shape {
        self.shape(self.operations.get(operation).and_then(|found| found.input.as_ref()))
    }

    pub fn output(&self, operation: &str) -> &Shape {
        self.shape(self.operations.get(operation).and_then(|found| found.output.as_ref()))
    }
}

impl fmt::Debug for Service {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.metadata.uid)
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Metadata {
    uid: String,
    protocol: String,
    pub json_version: String,
    pub target_prefix: String,
}

#[derive(Deserialize)]
pub struct Operation {
    pub http: Route,
    input: Option<Member>,
    output: Option<Member>,
    #[serde(default)]
    pub deprecated: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Route {
    pub method: String,
    pub request_uri: String,
    pub response_code: Option<u16>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Member {
    shape: String,
    /// `uri`, `querystring` or `header`; none for a member of the body.
    pub location: Option<String>,
    location_name: Option<String>,
    query_name: Option<String>,
    #[serde(default)]
    pub idempotency_token: bool,
    #[serde(default)]
    pub flattened: bool,
    #[serde(default)]
    pub xml_attribute: bool,
    pub timestamp_format: Option<String>,
}

impl Member {
    pub fn wire_name<'a>(&'a self, name: &'a str) -> &'a str {
        self.location_name.as_deref().unwrap_or(name)
    }

    /// Its name in an EC2 request.
    pub fn form_name(&self, name: &str) -> String {
        let (first, rest) = self.wire_name(name).split_at(1);
        self.query_name.clone().unwrap_or_else(|| first.to_uppercase() + rest)
    }
}

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Structure,
    List,
    Map,
    String,
    Blob,
    Boolean,
    Timestamp,
    #[serde(alias = "long")]
    Integer,
    #[serde(alias = "float")]
    Double,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Shape {
    #[serde(rename = "type")]
    pub kind: Kind,
    pub members: BTreeMap<String, Member>,
    pub required: Vec<String>,
    pub member: Option<Member>,
    pub key: Option<Member>,
    pub value: Option<Member>,
    #[serde(rename = "enum")]
    pub choices: Vec<String>,
    pub min: Option<f64>,
    pub max: Option<f64>,
    pub sensitive: bool,
    /// In XML, the items of such a list have no element around them.
    pub flattened: bool,
    /// The member that is the whole body.
    pub payload: Option<String>,
    pub timestamp_format: Option<String>,
    error: Option<ErrorName>,
    pattern: Option<String>,
    #[serde(skip)]
    compiled: OnceLock<Option<Regex>>,
}

#[derive(Deserialize)]
struct ErrorName {
    code: Option<String>,
}

impl Shape {
    /// What XML and forms call each item of a list.
    pub fn item_name(&self) -> &str {
        self.member.as_ref().map_or("member", |member| member.wire_name("member"))
    }

    /// What XML and forms call the two halves of a map's entry.
    pub fn entry_names(&self) -> (&str, &str) {
        (
            self.key.as_ref().map_or("key", |member| member.wire_name("key")),
            self.value.as_ref().map_or("value", |member| member.wire_name("value")),
        )
    }

    /// The pattern that `text` breaks, if any. AWS matches the whole string. Patterns that need
    /// look-around do not compile and are not enforced.
    pub fn broken_pattern(&self, text: &str) -> Option<&str> {
        let pattern = self.pattern.as_deref()?;
        let regex =
            self.compiled.get_or_init(|| Regex::new(&format!("^(?:{pattern})$")).ok()).as_ref()?;
        (!regex.is_match(text)).then_some(pattern)
    }
}
