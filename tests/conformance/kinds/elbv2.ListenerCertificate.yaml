needs:
  - {kind: elbv2.LoadBalancer, name: example}
  - {kind: elbv2.Listener, name: example, with: {loadBalancerArn: null, loadBalancerArnRef: {name: example}}}
stories:
  - - listenerArnRef: {name: example}
      certificates:
        - certificateArn: &a arn:aws:acm:us-east-1:123456789012:certificate/a
        - certificateArn: &b arn:aws:acm:us-east-1:123456789012:certificate/b
    - certificates:
        - certificateArn: *b
        - certificateArn: arn:aws:acm:us-east-1:123456789012:certificate/c
drift: [RemoveListenerCertificates, {ListenerArn: $id, Certificates: [{CertificateArn: *a}]}]
destroy: [[RemoveListenerCertificates, {ListenerArn: $id, Certificates: [{CertificateArn: *a}, {CertificateArn: *b}]}]]
smallEdit: {certificates: [{certificateArn: *a}]}
lists:
  certificates: {item: {certificateArn: "arn:aws:acm:us-east-1:123456789012:certificate/$n"}, quota: 25}
