#pragma once

#include "CollectionLock.h"
#include "Containers/Map.h"
#include "UObject/NameTypes.h"
#include "UObject/ObjectFwd.h"

namespace ZConstruct::Detail
{
/**
 * Destroys the objects that marking did not reach, in one go or in slices. All get BeginDestroy, then all get
 * FinishDestroy, then the destructors run: those of types last, since destroying an instance reads its class.
 */
class FPurger
{
public:
	UE_NONCOPYABLE(FPurger)

	/** From here on the marks are final: weak pointers and searches miss the unmarked, and new objects are marked. */
	FPurger();

	/** Says whether the last object has been freed. */
	bool Advance(const FDeadline& Deadline);

	TMap<FName, int64> NumByClass;

private:
	enum class EPass : uint8
	{
		BeginDestroy,
		FinishDestroy,
		Free,
	};

	/** Goes on from Cursor. Says whether it got to the end, and then rewinds. */
	template <class TVisitor>
	bool VisitUnreachable(const FDeadline& Deadline, TVisitor&& Visit);

	bool BeginDestroyAll(const FDeadline& Deadline);
	bool FinishDestroyAll(const FDeadline& Deadline);
	bool WaitForStragglers(const FDeadline& Deadline);
	bool FreeAll(const FDeadline& Deadline);

	EPass Pass = EPass::BeginDestroy;
	SIZE_T Cursor = 0;
	const SIZE_T NumWords;
	bool bAskedAllToFinish = true; // Until the first pass meets one that has to be asked.
	bool bNeedOnlyDestructors = true; // Until it meets a type, or an object with properties added at run time.
	TArray<UObject*> Stragglers;
	TArray<UField*> Types;
};
}
