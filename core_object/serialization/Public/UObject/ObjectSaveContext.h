#pragma once

#include "CoreTypes.h"

/** What UObject::PreSave is told about the save that is starting. */
class FObjectPreSaveContext
{
public:
	FObjectPreSaveContext(const TCHAR* InTargetFilename, bool bInIsCooking)
		: TargetFilename(InTargetFilename)
		, bIsCooking(bInIsCooking)
	{
	}

	/** Empty for a save to memory. */
	const TCHAR* GetTargetFilename() const { return TargetFilename; }
	bool IsCooking() const { return bIsCooking; }

	/** Whether the save was not asked for by someone who edited the object. */
	bool IsProceduralSave() const { return bIsCooking; }

private:
	const TCHAR* TargetFilename;
	bool bIsCooking;
};
