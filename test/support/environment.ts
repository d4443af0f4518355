// No test may reach a cloud, an instance metadata service or HashiCorp's version check.
process.env.CHECKPOINT_DISABLE = '1';
process.env.AWS_EC2_METADATA_DISABLED = 'true';

// CDKTF records the whole call stack for each token, only to append it to an error. Under jest, which looks up every
// frame in a source map, that would take half the time of a synth.
jest.mock('cdktf/lib/tokens/private/stack-trace', () => ({ captureStackTrace: () => ['(not recorded in tests)'] }));
