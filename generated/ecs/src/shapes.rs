// Generated from schemas/ecs.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Conversions between JSON and the SDK types that those operations reach.

// Which of these a service needs depends on its shapes.
#![allow(unused_imports)]

use crate::{Input, Output, Sdk};
use aws_sdk_ecs::types;
use ferrule_api::{
    bind::{self, Built, FromJson, ToJson},
    service::Failure,
};
use serde_json::Value;

pub const TAGS: bind::Codec = bind::Codec::Pairs { key: "key", value: "value" };

ferrule_api::bind_enums!(Sdk:
    types::ApplicationProtocol,
    types::Compatibility,
    types::ContainerCondition,
    types::CpuArchitecture,
    types::DeviceCgroupPermission,
    types::EfsAuthorizationConfigIam,
    types::EfsTransitEncryption,
    types::EnvironmentFileType,
    types::FirelensConfigurationType,
    types::IpcMode,
    types::LogDriver,
    types::NetworkMode,
    types::OsFamily,
    types::PidMode,
    types::ProxyConfigurationType,
    types::ResourceType,
    types::Scope,
    types::SortOrder,
    types::TargetType,
    types::TaskDefinitionFamilyStatus,
    types::TaskDefinitionField,
    types::TaskDefinitionPlacementConstraintType,
    types::TaskDefinitionStatus,
    types::TransportProtocol,
    types::UlimitName,
    types::VersionConsistency,
);

impl FromJson<Sdk> for types::ContainerDefinition {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_command(input.get("command")?)
            .set_cpu(input.get("cpu")?)
            .set_credential_specs(input.get("credentialSpecs")?)
            .set_depends_on(input.get("dependsOn")?)
            .set_disable_networking(input.get("disableNetworking")?)
            .set_dns_search_domains(input.get("dnsSearchDomains")?)
            .set_dns_servers(input.get("dnsServers")?)
            .set_docker_labels(input.get("dockerLabels")?)
            .set_docker_security_options(input.get("dockerSecurityOptions")?)
            .set_entry_point(input.get("entryPoint")?)
            .set_environment(input.get("environment")?)
            .set_environment_files(input.get("environmentFiles")?)
            .set_essential(input.get("essential")?)
            .set_extra_hosts(input.get("extraHosts")?)
            .set_firelens_configuration(input.get("firelensConfiguration")?)
            .set_health_check(input.get("healthCheck")?)
            .set_hostname(input.get("hostname")?)
            .set_image(input.get("image")?)
            .set_interactive(input.get("interactive")?)
            .set_links(input.get("links")?)
            .set_linux_parameters(input.get("linuxParameters")?)
            .set_log_configuration(input.get("logConfiguration")?)
            .set_memory(input.get("memory")?)
            .set_memory_reservation(input.get("memoryReservation")?)
            .set_mount_points(input.get("mountPoints")?)
            .set_name(input.get("name")?)
            .set_port_mappings(input.get("portMappings")?)
            .set_privileged(input.get("privileged")?)
            .set_pseudo_terminal(input.get("pseudoTerminal")?)
            .set_readonly_root_filesystem(input.get("readonlyRootFilesystem")?)
            .set_repository_credentials(input.get("repositoryCredentials")?)
            .set_resource_requirements(input.get("resourceRequirements")?)
            .set_restart_policy(input.get("restartPolicy")?)
            .set_secrets(input.get("secrets")?)
            .set_start_timeout(input.get("startTimeout")?)
            .set_stop_timeout(input.get("stopTimeout")?)
            .set_system_controls(input.get("systemControls")?)
            .set_ulimits(input.get("ulimits")?)
            .set_user(input.get("user")?)
            .set_version_consistency(input.get("versionConsistency")?)
            .set_volumes_from(input.get("volumesFrom")?)
            .set_working_directory(input.get("workingDirectory")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ContainerDependency {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_condition(input.get("condition")?)
            .set_container_name(input.get("containerName")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ContainerRestartPolicy {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_enabled(input.get("enabled")?)
            .set_ignored_exit_codes(input.get("ignoredExitCodes")?)
            .set_restart_attempt_period(input.get("restartAttemptPeriod")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::Device {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_container_path(input.get("containerPath")?)
            .set_host_path(input.get("hostPath")?)
            .set_permissions(input.get("permissions")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::DockerVolumeConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_autoprovision(input.get("autoprovision")?)
            .set_driver(input.get("driver")?)
            .set_driver_opts(input.get("driverOpts")?)
            .set_labels(input.get("labels")?)
            .set_scope(input.get("scope")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::EfsAuthorizationConfig {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_access_point_id(input.get("accessPointId")?)
            .set_iam(input.get("iam")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::EfsVolumeConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_authorization_config(input.get("authorizationConfig")?)
            .set_file_system_id(input.get("fileSystemId")?)
            .set_root_directory(input.get("rootDirectory")?)
            .set_transit_encryption(input.get("transitEncryption")?)
            .set_transit_encryption_port(input.get("transitEncryptionPort")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::EnvironmentFile {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_type(input.get("type")?).set_value(input.get("value")?).build().built()
    }
}

impl FromJson<Sdk> for types::EphemeralStorage {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_size_in_gib(input.get("sizeInGib")?).build().built()
    }
}

impl FromJson<Sdk> for types::FSxWindowsFileServerAuthorizationConfig {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_credentials_parameter(input.get("credentialsParameter")?)
            .set_domain(input.get("domain")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::FSxWindowsFileServerVolumeConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_authorization_config(input.get("authorizationConfig")?)
            .set_file_system_id(input.get("fileSystemId")?)
            .set_root_directory(input.get("rootDirectory")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::FirelensConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_options(input.get("options")?)
            .set_type(input.get("type")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::HealthCheck {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_command(input.get("command")?)
            .set_interval(input.get("interval")?)
            .set_retries(input.get("retries")?)
            .set_start_period(input.get("startPeriod")?)
            .set_timeout(input.get("timeout")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::HostEntry {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_hostname(input.get("hostname")?)
            .set_ip_address(input.get("ipAddress")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::HostVolumeProperties {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_source_path(input.get("sourcePath")?).build().built()
    }
}

impl FromJson<Sdk> for types::KernelCapabilities {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_add(input.get("add")?).set_drop(input.get("drop")?).build().built()
    }
}

impl FromJson<Sdk> for types::KeyValuePair {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_name(input.get("name")?).set_value(input.get("value")?).build().built()
    }
}

impl FromJson<Sdk> for types::LinuxParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_capabilities(input.get("capabilities")?)
            .set_devices(input.get("devices")?)
            .set_init_process_enabled(input.get("initProcessEnabled")?)
            .set_max_swap(input.get("maxSwap")?)
            .set_shared_memory_size(input.get("sharedMemorySize")?)
            .set_swappiness(input.get("swappiness")?)
            .set_tmpfs(input.get("tmpfs")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::LogConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_log_driver(input.get("logDriver")?)
            .set_options(input.get("options")?)
            .set_secret_options(input.get("secretOptions")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::MountPoint {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_container_path(input.get("containerPath")?)
            .set_read_only(input.get("readOnly")?)
            .set_source_volume(input.get("sourceVolume")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::PortMapping {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_app_protocol(input.get("appProtocol")?)
            .set_container_port(input.get("containerPort")?)
            .set_container_port_range(input.get("containerPortRange")?)
            .set_host_port(input.get("hostPort")?)
            .set_name(input.get("name")?)
            .set_protocol(input.get("protocol")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ProxyConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_container_name(input.get("containerName")?)
            .set_properties(input.get("properties")?)
            .set_type(input.get("type")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::RepositoryCredentials {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_credentials_parameter(input.get("credentialsParameter")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ResourceRequirement {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_type(input.get("type")?).set_value(input.get("value")?).build().built()
    }
}

impl FromJson<Sdk> for types::RuntimePlatform {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_cpu_architecture(input.get("cpuArchitecture")?)
            .set_operating_system_family(input.get("operatingSystemFamily")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::S3FilesVolumeConfiguration {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_access_point_arn(input.get("accessPointArn")?)
            .set_file_system_arn(input.get("fileSystemArn")?)
            .set_root_directory(input.get("rootDirectory")?)
            .set_transit_encryption_port(input.get("transitEncryptionPort")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::Secret {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_name(input.get("name")?)
            .set_value_from(input.get("valueFrom")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::SystemControl {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_namespace(input.get("namespace")?)
            .set_value(input.get("value")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::Tag {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_key(input.get("key")?).set_value(input.get("value")?).build().built()
    }
}

impl FromJson<Sdk> for types::TaskDefinitionPlacementConstraint {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_expression(input.get("expression")?)
            .set_type(input.get("type")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::Tmpfs {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_container_path(input.get("containerPath")?)
            .set_mount_options(input.get("mountOptions")?)
            .set_size(input.get("size")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::Ulimit {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_hard_limit(input.get("hardLimit")?)
            .set_name(input.get("name")?)
            .set_soft_limit(input.get("softLimit")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::Volume {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_configured_at_launch(input.get("configuredAtLaunch")?)
            .set_docker_volume_configuration(input.get("dockerVolumeConfiguration")?)
            .set_efs_volume_configuration(input.get("efsVolumeConfiguration")?)
            .set_fsx_windows_file_server_volume_configuration(
                input.get("fsxWindowsFileServerVolumeConfiguration")?,
            )
            .set_host(input.get("host")?)
            .set_name(input.get("name")?)
            .set_s3files_volume_configuration(input.get("s3filesVolumeConfiguration")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::VolumeFrom {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_read_only(input.get("readOnly")?)
            .set_source_container(input.get("sourceContainer")?)
            .build()
            .built()
    }
}

impl ToJson<Sdk> for types::Attribute {
    fn to_json(&self) -> Value {
        Output::default()
            .with("name", &self.name)
            .with("targetId", &self.target_id)
            .with("targetType", &self.target_type)
            .with("value", &self.value)
            .finish()
    }
}

impl ToJson<Sdk> for types::ContainerDefinition {
    fn to_json(&self) -> Value {
        Output::default()
            .with("command", &self.command)
            .with("cpu", &self.cpu)
            .with("credentialSpecs", &self.credential_specs)
            .with("dependsOn", &self.depends_on)
            .with("disableNetworking", &self.disable_networking)
            .with("dnsSearchDomains", &self.dns_search_domains)
            .with("dnsServers", &self.dns_servers)
            .with("dockerLabels", &self.docker_labels)
            .with("dockerSecurityOptions", &self.docker_security_options)
            .with("entryPoint", &self.entry_point)
            .with("environment", &self.environment)
            .with("environmentFiles", &self.environment_files)
            .with("essential", &self.essential)
            .with("extraHosts", &self.extra_hosts)
            .with("firelensConfiguration", &self.firelens_configuration)
            .with("healthCheck", &self.health_check)
            .with("hostname", &self.hostname)
            .with("image", &self.image)
            .with("interactive", &self.interactive)
            .with("links", &self.links)
            .with("linuxParameters", &self.linux_parameters)
            .with("logConfiguration", &self.log_configuration)
            .with("memory", &self.memory)
            .with("memoryReservation", &self.memory_reservation)
            .with("mountPoints", &self.mount_points)
            .with("name", &self.name)
            .with("portMappings", &self.port_mappings)
            .with("privileged", &self.privileged)
            .with("pseudoTerminal", &self.pseudo_terminal)
            .with("readonlyRootFilesystem", &self.readonly_root_filesystem)
            .with("repositoryCredentials", &self.repository_credentials)
            .with("resourceRequirements", &self.resource_requirements)
            .with("restartPolicy", &self.restart_policy)
            .with("secrets", &self.secrets)
            .with("startTimeout", &self.start_timeout)
            .with("stopTimeout", &self.stop_timeout)
            .with("systemControls", &self.system_controls)
            .with("ulimits", &self.ulimits)
            .with("user", &self.user)
            .with("versionConsistency", &self.version_consistency)
            .with("volumesFrom", &self.volumes_from)
            .with("workingDirectory", &self.working_directory)
            .finish()
    }
}

impl ToJson<Sdk> for types::ContainerDependency {
    fn to_json(&self) -> Value {
        Output::default()
            .with("condition", &self.condition)
            .with("containerName", &self.container_name)
            .finish()
    }
}

impl ToJson<Sdk> for types::ContainerRestartPolicy {
    fn to_json(&self) -> Value {
        Output::default()
            .with("enabled", &self.enabled)
            .with("ignoredExitCodes", &self.ignored_exit_codes)
            .with("restartAttemptPeriod", &self.restart_attempt_period)
            .finish()
    }
}

impl ToJson<Sdk> for types::Device {
    fn to_json(&self) -> Value {
        Output::default()
            .with("containerPath", &self.container_path)
            .with("hostPath", &self.host_path)
            .with("permissions", &self.permissions)
            .finish()
    }
}

impl ToJson<Sdk> for types::DockerVolumeConfiguration {
    fn to_json(&self) -> Value {
        Output::default()
            .with("autoprovision", &self.autoprovision)
            .with("driver", &self.driver)
            .with("driverOpts", &self.driver_opts)
            .with("labels", &self.labels)
            .with("scope", &self.scope)
            .finish()
    }
}

impl ToJson<Sdk> for types::EfsAuthorizationConfig {
    fn to_json(&self) -> Value {
        Output::default()
            .with("accessPointId", &self.access_point_id)
            .with("iam", &self.iam)
            .finish()
    }
}

impl ToJson<Sdk> for types::EfsVolumeConfiguration {
    fn to_json(&self) -> Value {
        Output::default()
            .with("authorizationConfig", &self.authorization_config)
            .with("fileSystemId", &self.file_system_id)
            .with("rootDirectory", &self.root_directory)
            .with("transitEncryption", &self.transit_encryption)
            .with("transitEncryptionPort", &self.transit_encryption_port)
            .finish()
    }
}

impl ToJson<Sdk> for types::EnvironmentFile {
    fn to_json(&self) -> Value {
        Output::default().with("type", &self.r#type).with("value", &self.value).finish()
    }
}

impl ToJson<Sdk> for types::EphemeralStorage {
    fn to_json(&self) -> Value {
        Output::default().with("sizeInGib", &self.size_in_gib).finish()
    }
}

impl ToJson<Sdk> for types::FSxWindowsFileServerAuthorizationConfig {
    fn to_json(&self) -> Value {
        Output::default()
            .with("credentialsParameter", &self.credentials_parameter)
            .with("domain", &self.domain)
            .finish()
    }
}

impl ToJson<Sdk> for types::FSxWindowsFileServerVolumeConfiguration {
    fn to_json(&self) -> Value {
        Output::default()
            .with("authorizationConfig", &self.authorization_config)
            .with("fileSystemId", &self.file_system_id)
            .with("rootDirectory", &self.root_directory)
            .finish()
    }
}

impl ToJson<Sdk> for types::FirelensConfiguration {
    fn to_json(&self) -> Value {
        Output::default().with("options", &self.options).with("type", &self.r#type).finish()
    }
}

impl ToJson<Sdk> for types::HealthCheck {
    fn to_json(&self) -> Value {
        Output::default()
            .with("command", &self.command)
            .with("interval", &self.interval)
            .with("retries", &self.retries)
            .with("startPeriod", &self.start_period)
            .with("timeout", &self.timeout)
            .finish()
    }
}

impl ToJson<Sdk> for types::HostEntry {
    fn to_json(&self) -> Value {
        Output::default()
            .with("hostname", &self.hostname)
            .with("ipAddress", &self.ip_address)
            .finish()
    }
}

impl ToJson<Sdk> for types::HostVolumeProperties {
    fn to_json(&self) -> Value {
        Output::default().with("sourcePath", &self.source_path).finish()
    }
}

impl ToJson<Sdk> for types::KernelCapabilities {
    fn to_json(&self) -> Value {
        Output::default().with("add", &self.add).with("drop", &self.drop).finish()
    }
}

impl ToJson<Sdk> for types::KeyValuePair {
    fn to_json(&self) -> Value {
        Output::default().with("name", &self.name).with("value", &self.value).finish()
    }
}

impl ToJson<Sdk> for types::LinuxParameters {
    fn to_json(&self) -> Value {
        Output::default()
            .with("capabilities", &self.capabilities)
            .with("devices", &self.devices)
            .with("initProcessEnabled", &self.init_process_enabled)
            .with("maxSwap", &self.max_swap)
            .with("sharedMemorySize", &self.shared_memory_size)
            .with("swappiness", &self.swappiness)
            .with("tmpfs", &self.tmpfs)
            .finish()
    }
}

impl ToJson<Sdk> for types::LogConfiguration {
    fn to_json(&self) -> Value {
        Output::default()
            .with("logDriver", &self.log_driver)
            .with("options", &self.options)
            .with("secretOptions", &self.secret_options)
            .finish()
    }
}

impl ToJson<Sdk> for types::MountPoint {
    fn to_json(&self) -> Value {
        Output::default()
            .with("containerPath", &self.container_path)
            .with("readOnly", &self.read_only)
            .with("sourceVolume", &self.source_volume)
            .finish()
    }
}

impl ToJson<Sdk> for types::PortMapping {
    fn to_json(&self) -> Value {
        Output::default()
            .with("appProtocol", &self.app_protocol)
            .with("containerPort", &self.container_port)
            .with("containerPortRange", &self.container_port_range)
            .with("hostPort", &self.host_port)
            .with("name", &self.name)
            .with("protocol", &self.protocol)
            .finish()
    }
}

impl ToJson<Sdk> for types::ProxyConfiguration {
    fn to_json(&self) -> Value {
        Output::default()
            .with("containerName", &self.container_name)
            .with("properties", &self.properties)
            .with("type", &self.r#type)
            .finish()
    }
}

impl ToJson<Sdk> for types::RepositoryCredentials {
    fn to_json(&self) -> Value {
        Output::default().with("credentialsParameter", &self.credentials_parameter).finish()
    }
}

impl ToJson<Sdk> for types::ResourceRequirement {
    fn to_json(&self) -> Value {
        Output::default().with("type", &self.r#type).with("value", &self.value).finish()
    }
}

impl ToJson<Sdk> for types::RuntimePlatform {
    fn to_json(&self) -> Value {
        Output::default()
            .with("cpuArchitecture", &self.cpu_architecture)
            .with("operatingSystemFamily", &self.operating_system_family)
            .finish()
    }
}

impl ToJson<Sdk> for types::S3FilesVolumeConfiguration {
    fn to_json(&self) -> Value {
        Output::default()
            .with("accessPointArn", &self.access_point_arn)
            .with("fileSystemArn", &self.file_system_arn)
            .with("rootDirectory", &self.root_directory)
            .with("transitEncryptionPort", &self.transit_encryption_port)
            .finish()
    }
}

impl ToJson<Sdk> for types::Secret {
    fn to_json(&self) -> Value {
        Output::default().with("name", &self.name).with("valueFrom", &self.value_from).finish()
    }
}

impl ToJson<Sdk> for types::SystemControl {
    fn to_json(&self) -> Value {
        Output::default().with("namespace", &self.namespace).with("value", &self.value).finish()
    }
}

impl ToJson<Sdk> for types::Tag {
    fn to_json(&self) -> Value {
        Output::default().with("key", &self.key).with("value", &self.value).finish()
    }
}

impl ToJson<Sdk> for types::TaskDefinition {
    fn to_json(&self) -> Value {
        Output::default()
            .with("compatibilities", &self.compatibilities)
            .with("containerDefinitions", &self.container_definitions)
            .with("cpu", &self.cpu)
            .with("deleteRequestedAt", &self.delete_requested_at)
            .with("deregisteredAt", &self.deregistered_at)
            .with("enableFaultInjection", &self.enable_fault_injection)
            .with("ephemeralStorage", &self.ephemeral_storage)
            .with("executionRoleArn", &self.execution_role_arn)
            .with("family", &self.family)
            .with("ipcMode", &self.ipc_mode)
            .with("memory", &self.memory)
            .with("networkMode", &self.network_mode)
            .with("pidMode", &self.pid_mode)
            .with("placementConstraints", &self.placement_constraints)
            .with("proxyConfiguration", &self.proxy_configuration)
            .with("registeredAt", &self.registered_at)
            .with("registeredBy", &self.registered_by)
            .with("requiresAttributes", &self.requires_attributes)
            .with("requiresCompatibilities", &self.requires_compatibilities)
            .with("revision", &self.revision)
            .with("runtimePlatform", &self.runtime_platform)
            .with("status", &self.status)
            .with("taskDefinitionArn", &self.task_definition_arn)
            .with("taskRoleArn", &self.task_role_arn)
            .with("volumes", &self.volumes)
            .finish()
    }
}

impl ToJson<Sdk> for types::TaskDefinitionPlacementConstraint {
    fn to_json(&self) -> Value {
        Output::default().with("expression", &self.expression).with("type", &self.r#type).finish()
    }
}

impl ToJson<Sdk> for types::Tmpfs {
    fn to_json(&self) -> Value {
        Output::default()
            .with("containerPath", &self.container_path)
            .with("mountOptions", &self.mount_options)
            .with("size", &self.size)
            .finish()
    }
}

impl ToJson<Sdk> for types::Ulimit {
    fn to_json(&self) -> Value {
        Output::default()
            .with("hardLimit", &self.hard_limit)
            .with("name", &self.name)
            .with("softLimit", &self.soft_limit)
            .finish()
    }
}

impl ToJson<Sdk> for types::Volume {
    fn to_json(&self) -> Value {
        Output::default()
            .with("configuredAtLaunch", &self.configured_at_launch)
            .with("dockerVolumeConfiguration", &self.docker_volume_configuration)
            .with("efsVolumeConfiguration", &self.efs_volume_configuration)
            .with(
                "fsxWindowsFileServerVolumeConfiguration",
                &self.fsx_windows_file_server_volume_configuration,
            )
            .with("host", &self.host)
            .with("name", &self.name)
            .with("s3filesVolumeConfiguration", &self.s3files_volume_configuration)
            .finish()
    }
}

impl ToJson<Sdk> for types::VolumeFrom {
    fn to_json(&self) -> Value {
        Output::default()
            .with("readOnly", &self.read_only)
            .with("sourceContainer", &self.source_container)
            .finish()
    }
}
