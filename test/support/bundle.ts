import { bundle } from '../../scripts/bundle';

/** Jest's global setup. Whatever imports the package by name gets the bundle that users get. */
export default () => bundle('.bundle');
