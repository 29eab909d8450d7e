# Which type each of Terraform's is. `aws_kinesis_stream` needs no entry, since its letters are those of `Kinesis::Stream`.
types {
  terraform_prefixes = {
    aws_                              = ["EC2::"]
    aws_appautoscaling_               = ["ApplicationAutoScaling::"]
    aws_autoscaling_                  = ["AutoScaling::AutoScaling", "AutoScaling::Scaling"]
    aws_backup_                       = ["Backup::Backup"]
    aws_bedrockagent_                 = ["Bedrock::"]
    aws_cloudwatch_log_               = ["Logs::", "Logs::Log"]
    aws_cognito_                      = ["Cognito::UserPool"]
    aws_db_                           = ["RDS::DB", "RDS::"]
    aws_docdb_                        = ["DocDB::DB"]
    aws_dx_                           = ["DirectConnect::"]
    aws_ebs_                          = ["EC2::"]
    aws_glue_catalog_                 = ["Glue::"]
    aws_inspector2_                   = ["InspectorV2::"]
    aws_keyspaces_                    = ["Cassandra::"]
    aws_lb_                           = ["ElasticLoadBalancingV2::"]
    aws_lexv2models_                  = ["Lex::"]
    aws_macie2_                       = ["Macie::"]
    aws_mq_                           = ["AmazonMQ::"]
    aws_mskconnect_                   = ["KafkaConnect::"]
    aws_neptune_                      = ["Neptune::DB"]
    aws_opensearch_                   = ["OpenSearchService::"]
    aws_pinpointsmsvoicev2_           = ["SMSVOICE::"]
    aws_prometheus_                   = ["APS::"]
    aws_rds_                          = ["RDS::DB"]
    aws_redshift_                     = ["Redshift::Cluster"]
    aws_route53_resolver_             = ["Route53Resolver::Resolver"]
    aws_route53profiles_              = ["Route53Profiles::Profile"]
    aws_route53recoverycontrolconfig_ = ["Route53RecoveryControl::"]
    aws_s3control_                    = ["S3::"]
    aws_schemas_                      = ["EventSchemas::"]
    aws_sesv2_                        = ["SES::"]
    aws_sfn_                          = ["StepFunctions::"]
    aws_ssoadmin_                     = ["SSO::"]
    aws_timestreamwrite_              = ["Timestream::"]
    aws_vpc_                          = ["EC2::"]
  }

  terraform_types = {
    aws_acmpca_certificate_authority_certificate = "ACMPCA::CertificateAuthorityActivation"
    aws_autoscaling_schedule                     = "AutoScaling::ScheduledAction"
    aws_codedeploy_app                           = "CodeDeploy::Application"
    aws_codepipeline                             = "CodePipeline::Pipeline"
    aws_ec2_managed_prefix_list                  = "EC2::PrefixList"
    aws_ecs_cluster_capacity_providers           = "ECS::ClusterCapacityProviderAssociations"
    aws_ssoadmin_account_assignment              = "SSO::Assignment"
    aws_vpc_dhcp_options_association             = "EC2::VPCDHCPOptionsAssociation"

    # This one is for a bucket on an Outpost.
    aws_s3control_bucket_policy = null
  }

  terraform_ignored = {
    "it says how to delete, and the object orphans" = [
      "cascade", "enforce_consumer_deletion", "final_snapshot_identifier", "force_delete", "force_delete_warm_pool",
      "force_destroy", "permanent_deletion_time_in_days", "replace_security_groups_on_destroy",
      "replacement_security_group_ids", "skip_destroy", "skip_final_snapshot",
    ]
    "it only says how Terraform applies a change" = [
      "allow_major_version_upgrade", "apply_immediately", "ignore_failed_scaling_activities", "min_elb_capacity",
      "sigint_rollback", "track_latest", "triggers", "user_data_replace_on_change", "wait_for_capacity_timeout",
      "wait_for_deployment", "wait_for_elb_capacity", "wait_for_steady_state",
    ]
  }
}
