#include "Misc/Exec.h"

#include "Containers/Array.h"

static TArray<FSelfRegisteringExec*>& GetRegisteredExecs()
{
	static TArray<FSelfRegisteringExec*> Execs;
	return Execs;
}

FSelfRegisteringExec::FSelfRegisteringExec()
{
	GetRegisteredExecs().Add(this);
}

FSelfRegisteringExec::~FSelfRegisteringExec()
{
	GetRegisteredExecs().Remove(this);
}

bool FSelfRegisteringExec::StaticExec(UWorld* World, const TCHAR* Command, FOutputDevice& Output)
{
	const TArray<FSelfRegisteringExec*> Execs = GetRegisteredExecs(); // One may make or destroy another.
	return Execs.ContainsByPredicate([&](FSelfRegisteringExec* Handler)
		{ return GetRegisteredExecs().Contains(Handler) && Handler->Exec(World, Command, Output); });
}
