//! What MSK offers: Kafka versions, broker sizes and configuration keys.

/// Oldest first within each of the two metadata modes.
pub const VERSIONS: &[&str] = &[
    "2.8.1",
    "3.4.0",
    "3.5.1",
    "3.6.0",
    "3.7.x",
    "3.8.x",
    "3.9.x",
    "3.7.x.kraft",
    "3.8.x.kraft",
    "3.9.x.kraft",
];

/// Smallest first.
const SIZES: &[&str] =
    &["large", "xlarge", "2xlarge", "4xlarge", "8xlarge", "12xlarge", "16xlarge", "24xlarge"];

pub const SMALLEST_INSTANCE_TYPE: &str = "kafka.t3.small";

const CONFIGURATION_KEYS: &str = "
    allow.everyone.if.no.acl.found auto.create.topics.enable auto.leader.rebalance.enable
    compression.type connections.max.idle.ms custom.advertised.listeners default.replication.factor
    delete.topic.enable group.initial.rebalance.delay.ms group.max.session.timeout.ms
    group.min.session.timeout.ms leader.imbalance.per.broker.percentage
    log.cleaner.delete.retention.ms log.cleaner.max.compaction.lag.ms log.cleaner.min.cleanable.ratio
    log.cleaner.min.compaction.lag.ms log.cleanup.policy log.flush.interval.messages
    log.flush.interval.ms log.message.timestamp.after.max.ms log.message.timestamp.before.max.ms
    log.message.timestamp.difference.max.ms log.message.timestamp.type log.retention.bytes
    log.retention.hours log.retention.minutes log.retention.ms log.roll.ms log.segment.bytes
    max.incremental.fetch.session.cache.slots message.max.bytes min.insync.replicas num.io.threads
    num.network.threads num.partitions num.recovery.threads.per.data.dir num.replica.fetchers
    offsets.retention.minutes offsets.topic.replication.factor remote.log.msk.disable.policy
    remote.log.reader.threads replica.fetch.max.bytes replica.fetch.response.max.bytes
    replica.lag.time.max.ms replica.selector.class replica.socket.receive.buffer.bytes
    socket.receive.buffer.bytes socket.request.max.bytes socket.send.buffer.bytes
    transaction.max.timeout.ms transaction.state.log.min.isr transaction.state.log.replication.factor
    transactional.id.expiration.ms unclean.leader.election.enable zookeeper.connection.timeout.ms
    zookeeper.session.timeout.ms
";

pub fn is_configuration_key(key: &str) -> bool {
    CONFIGURATION_KEYS.split_whitespace().any(|known| known == key)
}

pub fn is_kraft(version: &str) -> bool {
    version.ends_with(".kraft")
}

/// Later versions with the same metadata mode: there is no way back, and none across.
pub fn upgrade_targets(version: &str) -> Vec<&'static str> {
    VERSIONS
        .iter()
        .copied()
        .skip_while(|known| *known != version)
        .skip(1)
        .filter(|later| is_kraft(later) == is_kraft(version))
        .collect()
}

pub fn has_topic_api(version: &str) -> bool {
    !matches!(version, "2.8.1" | "3.4.0" | "3.5.1")
}

pub fn is_instance_type(instance_type: &str) -> bool {
    match instance_type.rsplit_once('.') {
        Some(("kafka.m5", size)) => SIZES.contains(&size),
        Some(("kafka.m7g" | "express.m7g", size)) => SIZES.contains(&size) && size != "24xlarge",
        _ => instance_type == SMALLEST_INSTANCE_TYPE,
    }
}

pub fn is_express(instance_type: &str) -> bool {
    instance_type.starts_with("express.")
}

pub fn has_provisioned_throughput(instance_type: &str) -> bool {
    match instance_type.rsplit_once('.') {
        Some(("kafka.m5", size)) => SIZES[3..].contains(&size),
        Some(("kafka.m7g", size)) => SIZES[2..].contains(&size),
        _ => false,
    }
}
