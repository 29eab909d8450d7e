//! What a test can choose about its gateway.

use std::sync::Arc;
use std::time::Duration;

use crate::Hosting;

/// Settings of one gateway.
#[derive(Clone, Debug)]
pub struct Options {
    pub account: String,
    /// How long each slow state change takes.
    pub step: Duration,
    /// The most items in one page of a simulated list, whatever the caller asks for.
    pub page_size: usize,
    /// How long the credentials of an assumed role last.
    pub session_length: Duration,
    /// Where moto listens, as `http://127.0.0.1:PORT`. It then serves SQS.
    pub moto: Option<String>,
    /// Services to send to moto besides SQS, even if they could be simulated.
    pub forward: Vec<String>,
    /// Starts an API server for each EKS cluster. Without it, their endpoints lead nowhere.
    pub hosting: Option<Arc<dyn Hosting>>,
    /// How long an EKS cluster accepts a token.
    pub token_lifetime: Duration,
    pub quirks: Quirks,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            account: "123456789012".to_owned(),
            step: Duration::from_millis(150),
            page_size: 2,
            session_length: Duration::from_hours(1),
            moto: None,
            forward: Vec::new(),
            hosting: None,
            token_lifetime: Duration::from_mins(15),
            quirks: Quirks::default(),
        }
    }
}

/// Behaviour of AWS that is unconfirmed or intermittent. A client should work either way.
#[derive(Clone, Debug)]
pub struct Quirks {
    /// An update resets the fields that it omits, wherever AWS is not known to keep them.
    pub omitted_fields_reset: bool,
    /// UpdateConnection keeps a block of HTTP parameters that its AuthParameters omit.
    pub omitted_http_parameters_kept: bool,
    /// Event patterns read back without their whitespace.
    pub patterns_reformatted: bool,
    /// The first describe during a cluster operation shows the cluster as it was before.
    pub first_describe_stale: bool,
    /// UpdateConfiguration adds a revision even if nothing differs.
    pub identical_revision_added: bool,
    /// Associating a SCRAM secret twice reports it as unprocessed.
    pub repeated_association_fails: bool,
    /// Repeating CreateVpcConnection makes a second connection instead of a conflict.
    pub duplicate_vpc_connections: bool,
    /// A VPC connection or replicator in the cluster's region blocks DeleteCluster.
    pub dependants_block_cluster_delete: bool,
    /// An HTTP parameter without `IsValueSecret` is secret, as under CloudFormation.
    pub omitted_flag_means_secret: bool,
    /// A replicator's omitted exclude lists read back with Kafka's internal names.
    pub exclude_lists_filled: bool,
    /// ReleaseAddress detaches an address that was associated by hand, as in a default VPC.
    pub release_detaches_address: bool,
    /// The quota of routes in a table for each address family, which depends on the account.
    pub routes_per_table: usize,
    /// How long after growing its volumes a cluster refuses to grow them again.
    pub storage_cooldown: Duration,
}

impl Default for Quirks {
    fn default() -> Self {
        Self {
            omitted_fields_reset: true,
            omitted_http_parameters_kept: true,
            patterns_reformatted: true,
            first_describe_stale: true,
            identical_revision_added: true,
            repeated_association_fails: true,
            duplicate_vpc_connections: true,
            dependants_block_cluster_delete: true,
            release_detaches_address: true,
            routes_per_table: 500,
            // The Terraform provider relies on the opposite of these two.
            omitted_flag_means_secret: false,
            exclude_lists_filled: false,
            storage_cooldown: Duration::ZERO,
        }
    }
}
