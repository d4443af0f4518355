"""Runs the example in each docstring of the installed wheel, as doc-comments.test.ts does the TypeScript.

The working folder must hold the files that the examples name.
"""

import contextlib
import inspect
import io
import tempfile
import textwrap

import cdktf_schedulable as lib
from cdktf import App, TerraformStack
from cdktf_cdktf_provider_aws.provider import AwsProvider
from cdktf_cdktf_provider_helm.provider import HelmProvider
from cdktf_cdktf_provider_helm.release import Release
from constructs import Construct

COMPARTMENT = "ocid1.compartment.oc1..example"


class Scope(dict):
    """The names that an example uses without defining them. Each is made when it is first used."""

    def __init__(self, example, app):
        stack = TerraformStack(app, "prod")
        super().__init__(vars(lib), app=app, stack=stack, subnet_ids=["subnet-0a", "subnet-0b"])
        self.given = Construct(stack, "Given")
        AwsProvider(self.given, "Aws", region="us-west-2")
        if "OciProvider(" not in example:
            lib.OciProvider(self.given, "Oci")

    def __missing__(self, name):
        if name not in vars(Scope):
            raise KeyError(name)
        return self.setdefault(name, getattr(self, name)())

    def cluster(self):
        props = dict(cluster_name="given", kubernetes_version="1.35", subnet_ids=self["subnet_ids"])
        return lib.BootstrappableEksCluster(self.given, "Cluster", bootstrap_mode=False, **props)

    def karpenter(self):
        return lib.Karpenter(self.given, "Karpenter", cluster=self["cluster"])

    def oke(self):
        props = dict(cluster_name="given", kubernetes_version="v1.35.2", compartment_id=COMPARTMENT, enhanced=True)
        cluster = lib.OkeCluster(self.given, "Oke", network=self["network"], **props)
        lib.OkeTaintedNodePool(self.given, "Given", cluster=cluster, shape="VM.Standard.E5.Flex", size=2)
        return cluster

    def network(self):
        return lib.OkeNetwork(self.given, "Network", compartment_id=COMPARTMENT)

    def helm_release(self):
        chart, provider = "metrics-server", HelmProvider(self.given, "Helm")
        values = ["tolerations: [{ key: arm64, operator: Exists }]"]
        return Release(self.given, "Release", name=chart, chart=chart, provider=provider, values=values)


for name in lib.__all__:
    example = textwrap.dedent(inspect.cleandoc(getattr(lib, name).__doc__ or "").partition("Example::")[2])
    if example:
        with tempfile.TemporaryDirectory() as outdir, contextlib.redirect_stdout(io.StringIO()):
            app = App(outdir=outdir)
            exec(compile(example, name, "exec"), {}, Scope(example, app))
            app.synth()
        print("Synthesized", name)
