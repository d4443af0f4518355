"""What `moto_server` does, but with the EKS of eks.py. Its arguments are the address and the port."""
import json
import re
import sys
import threading
from urllib.parse import unquote, urlsplit

from eks import Eks, Refusal
from moto.ec2.models.launch_templates import LaunchTemplate
from moto.server import DomainDispatcherApplication, create_backend_app
from werkzeug.serving import run_simple
from werkzeug.wrappers import Request, Response

moto = DomainDispatcherApplication(create_backend_app)
regions = {}
lock = threading.Lock()


def mend_launch_templates():
    """moto copies a template's own tags into its data, and never shows a later change to them."""
    create_version = LaunchTemplate.create_version

    def without_own_tags(template, data, description):
        specifications = data.get("TagSpecifications", [])
        data["TagSpecifications"] = [each for each in specifications if each["ResourceType"] != "launch-template"]
        return create_version(template, data, description)

    LaunchTemplate.create_version = without_own_tags
    LaunchTemplate.tags = property(LaunchTemplate.get_tags, lambda template, tags: None)


def eks_response(region, request):
    # An ARN in a path has slashes of its own, so the path is split before it is decoded.
    path = tuple(unquote(part) for part in urlsplit(request.environ["RAW_URI"]).path.split("/")[1:])
    body = json.loads(request.get_data() or "{}")
    try:
        answer = regions.setdefault(region, Eks(region)).answer(request.method, path, request.args, body)
        return Response(json.dumps(answer))
    except Refusal as refusal:
        status, error, message = refusal.args
        return Response(json.dumps({"message": message}), status, {"X-Amzn-ErrorType": error})


def serve(environ, start_response):
    scope = re.search(r"/([\w-]+)/eks/aws4_request", environ.get("HTTP_AUTHORIZATION", ""))
    # moto takes no locks, and Terraform sends ten requests at once.
    with lock:
        application = eks_response(scope[1], Request(environ)) if scope else moto
        return list(application(environ, start_response))


mend_launch_templates()
# Threads, so that a connection that is opened and left idle holds up no other.
run_simple(sys.argv[1], int(sys.argv[2]), serve, threaded=True)
