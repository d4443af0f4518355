# The real programs that test/real/ runs against. `npm run test:real` installs them into .tools/.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - terraform=1.15.5
  - opentofu=1.11.5
  - terraform-provider-aws=6.25.0
  - terraform-provider-helm=3.1.1
  - terraform-provider-kubernetes=3.1.0
  - terraform-provider-oci=8.3.0
  - kubernetes-server=1.34.3
  - etcd=3.4.16
  - kubernetes-helm=3.19.0
  - kustomize=5.8.1
  - crane=0.21.6
  - moto=5.1.22
  - shellcheck=0.11.0
  - actionlint=1.7.12
