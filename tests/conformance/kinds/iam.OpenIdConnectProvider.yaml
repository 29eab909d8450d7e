needs:
  - {kind: iam.OpenIdConnectProvider, name: other, with: {url: "https://other.example.com"}}
stories:
  - - url: https://issuer.example.com/id/shop
      clientIdList: [sts.amazonaws.com, shop]
      tags: {team: a, stage: test}
    - clientIdList: [till, shop]
      thumbprintList: [9e99a48a9960b14926bb7f3b02e22da2b0ab7280, 1c58a3a8518e8759bf075b76b750d4f2df264fcd]
      tags: {team: b, cost: c}
    - {clientIdList: null, thumbprintList: null, tags: null}
  - - url: https://issuer.example.com/id/centre
      contextProvider: {subjectSourceKey: sub}
    - contextProvider:
        subjectSourceKey: email
        subjectTypeSourceKey: type
        subjectTypeValue: user
        keyDefinitionList: [{sourceKey: team, targetKey: group}]
      identityCenterInstanceArn: arn:aws:sso:::instance/ssoins-0123456789abcdef
    - contextProvider: {subjectSourceKey: email}
    - {contextProvider: null, identityCenterInstanceArn: null}
drift: [RemoveClientIDFromOpenIDConnectProvider, {OpenIDConnectProviderArn: $Arn, ClientID: shop}]
destroy: [[DeleteOpenIDConnectProvider, {OpenIDConnectProviderArn: $Arn}]]
smallEdit: {clientIdList: [other]}
cannotBeUnset: [thumbprintList]
lists:
  clientIdList: {item: client-$n, quota: 100}
