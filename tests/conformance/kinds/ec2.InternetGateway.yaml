needs:
  - {kind: ec2.Vpc, name: example}
  - {kind: ec2.Vpc, name: other}
stories:
  - - {vpcIdRef: {name: example}, tags: {team: a, stage: test}}
    - tags: {team: b, cost: c}
    - {vpcIdRef: null, tags: null}
    - vpcIdRef: {name: other}
drift: &detach [DetachInternetGateway, {InternetGatewayId: $InternetGatewayId, VpcId: $Attachments.0.VpcId}]
destroy: [*detach, [DeleteInternetGateway, {InternetGatewayId: $InternetGatewayId}]]
smallEdit: {tags: {extra: e}}
storedAs: {vpcId: attachments.vpcId}
