needs:
  - {kind: kafka.Cluster, name: example}
  - {kind: kafka.ServerlessCluster, name: elastic}
stories:
  - - clusterArnRef: {name: example}
      policy: &describe |
        {"Version": "2012-10-17", "Statement": [
          {"Effect": "Allow", "Principal": {"AWS": "*"}, "Action": ["kafka:DescribeCluster"], "Resource": "*"}
        ]}
    - policy: |
        {"Version": "2012-10-17", "Statement": [
          {"Effect": "Allow", "Principal": {"AWS": "*"}, "Action": ["kafka:CreateVpcConnection"], "Resource": "*"}
        ]}
  - - clusterArnRef: {kind: kafka.ServerlessCluster, name: elastic}
      policy: *describe
drift:
  - PutClusterPolicy
  - ClusterArn: $ClusterArn
    CurrentVersion: $CurrentVersion
    Policy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": "*", "Action": "*", "Resource": "*"}]}'
destroy: [[DeleteClusterPolicy, {ClusterArn: $ClusterArn}]]
smallEdit: {policy: *describe}
