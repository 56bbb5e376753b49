#include "RequestQueue.h"

#include <mutex>

namespace ZConstruct::Web
{
FWebResponse FRequestQueue::Submit(TFunctionRef<FWebResponse()> Work, double MaxWaitSeconds)
{
	FJob Job{Work};
	std::unique_lock Lock(Mutex);
	Waiting.Add(&Job);
	bHasWork = true;
	Changed.notify_all();
	Changed.wait_for(Lock, std::chrono::duration<double>(MaxWaitSeconds), [&] { return Job.bStarted || !bOpen; });
	if (!Job.bStarted)
	{
		Waiting.Remove(&Job);
		return FWebResponse::Error(503,
			bOpen ? "The program is busy or stopped in a debugger, so the request was dropped."
				  : "The program is ending.");
	}
	Changed.wait(Lock, [&] { return Job.Answer.IsSet(); });
	return MoveTemp(*Job.Answer);
}

void FRequestQueue::RunWaiting(double WaitSeconds)
{
	std::unique_lock Lock(Mutex);
	Changed.wait_for(Lock, std::chrono::duration<double>(WaitSeconds), [&] { return !Waiting.IsEmpty(); });
	for (int32 Left = Waiting.Num(); Left > 0 && !Waiting.IsEmpty(); --Left)
	{
		FJob* Job = Waiting[0];
		Waiting.RemoveAt(0);
		Job->bStarted = true;
		Lock.unlock();
		FWebResponse Answer = Job->Work();
		Lock.lock();
		Job->Answer = MoveTemp(Answer);
		Changed.notify_all();
	}
	bHasWork = !Waiting.IsEmpty();
}

void FRequestQueue::SetOpen(bool bInOpen)
{
	const std::scoped_lock Lock(Mutex);
	bOpen = bInOpen;
	Changed.notify_all();
}
}
