needs:
  - {kind: kafka.Cluster, name: example, with: {clientAuthentication.sasl.scram.enabled: true}}
storedAs: {secretArnList: secretArn}
stories:
  - - clusterArnRef: {name: example}
      secretArnList: &first
        - &a arn:aws:secretsmanager:us-east-1:123456789012:secret:AmazonMSK_a
        - arn:aws:secretsmanager:us-east-1:123456789012:secret:AmazonMSK_b
    # More than one call takes.
    - secretArnList:
        - arn:aws:secretsmanager:us-east-1:123456789012:secret:AmazonMSK_b
        - arn:aws:secretsmanager:us-east-1:123456789012:secret:AmazonMSK_c
        - arn:aws:secretsmanager:us-east-1:123456789012:secret:AmazonMSK_d
        - arn:aws:secretsmanager:us-east-1:123456789012:secret:AmazonMSK_e
        - arn:aws:secretsmanager:us-east-1:123456789012:secret:AmazonMSK_f
        - arn:aws:secretsmanager:us-east-1:123456789012:secret:AmazonMSK_g
        - arn:aws:secretsmanager:us-east-1:123456789012:secret:AmazonMSK_h
        - arn:aws:secretsmanager:us-east-1:123456789012:secret:AmazonMSK_i
        - arn:aws:secretsmanager:us-east-1:123456789012:secret:AmazonMSK_j
        - arn:aws:secretsmanager:us-east-1:123456789012:secret:AmazonMSK_k
        - arn:aws:secretsmanager:us-east-1:123456789012:secret:AmazonMSK_l
        - arn:aws:secretsmanager:us-east-1:123456789012:secret:AmazonMSK_m
drift: [BatchDisassociateScramSecret, {ClusterArn: $ClusterArn, SecretArnList: [*a]}]
destroy: [[BatchDisassociateScramSecret, {ClusterArn: $ClusterArn, SecretArnList: *first}]]
smallEdit: {secretArnList: [*a]}
lists:
  secretArnList: {item: "arn:aws:secretsmanager:us-east-1:123456789012:secret:AmazonMSK_$n", quota: 1000}
