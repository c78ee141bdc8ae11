/** The worker thread that verifies submissions, so that the main thread stays free for requests. */

import workerpool from 'workerpool';
import verifySubmission from './verifier.ts';

workerpool.worker({ run: verifySubmission });
