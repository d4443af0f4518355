/**
 * Stands between Terraform and a running provider, and passes on every call. Only from the provider's schema does it drop
 * the types that a file does not list: sending and decoding all of AWS's takes most of the time of a small plan.
 *
 * Its arguments are the provider's socket, its own socket, and that file, which it reads at each call for the schema.
 */
const fs = require('node:fs');
const http2 = require('node:http2');
const net = require('node:net');

const [providerSocket, ownSocket, typesFile] = process.argv.slice(2);
const GET_SCHEMA = '/tfplugin5.Provider/GetSchema';
/** The numbers of the fields of its answer that hold the schema of one resource or one data source. */
const SCHEMA_FIELDS = [2, 3];
/** Of a gRPC message: a flag, and the length. */
const PREFIX_BYTES = 5;

/** The fields of a protobuf message in which each has a length. */
function* fieldsOf(message) {
  let at = 0;
  const varint = () => (message[at] < 128 ? message[at++] : message[at++] - 128 + 128 * varint());
  while (at < message.length) {
    const start = at;
    const [tag, length] = [varint(), varint()];
    at += length;
    yield { number: tag >> 3, bytes: message.subarray(start, at), content: message.subarray(at - length, at) };
  }
}

function filtered(answer) {
  const types = new Set(fs.readFileSync(typesFile, 'utf8').split('\n'));
  const keyOf = (entry) => fieldsOf(entry).next().value.content.toString();
  const kept = [...fieldsOf(answer.subarray(PREFIX_BYTES))]
    .filter(({ number, content }) => !SCHEMA_FIELDS.includes(number) || types.has(keyOf(content)))
    .map(({ bytes }) => bytes);
  const message = Buffer.concat([Buffer.alloc(PREFIX_BYTES), ...kept]);
  message.writeUInt32BE(message.length - PREFIX_BYTES, 1);
  return message;
}

function pass(provider, stream, headers) {
  const call = provider.request(headers).on('error', () => stream.destroy());
  let trailers = {};
  call.on('trailers', (received) => (trailers = received));
  call.on('response', (response) => {
    if (!stream.destroyed && !stream.closed) {
      // An error may come with no body, and its status among the headers.
      const hasBody = !('grpc-status' in response);
      stream.respond(response, { waitForTrailers: hasBody, endStream: !hasBody });
      stream.on('wantTrailers', () => stream.sendTrailers(trailers));
      hasBody ? call.pipe(stream) : call.resume();
    }
  });
  stream.on('close', () => call.close(http2.constants.NGHTTP2_CANCEL)).pipe(call);
}

let schema;
async function answerSchema(provider, stream, headers) {
  schema ??= stream.pipe(provider.request(headers)).toArray().then(Buffer.concat);
  const answer = filtered(await schema);
  stream.resume().respond({ 'content-type': 'application/grpc' }, { waitForTrailers: true });
  stream.on('wantTrailers', () => stream.sendTrailers({ 'grpc-status': 0 })).end(answer);
}

const provider = http2.connect('http://localhost', { createConnection: () => net.connect(providerSocket) });
http2
  .createServer()
  .on('stream', (stream, headers) => {
    // Terraform hangs up on its open streams when it is done.
    stream.on('error', () => {});
    (headers[':path'] === GET_SCHEMA ? answerSchema : pass)(provider, stream, headers);
  })
  .listen(ownSocket);
