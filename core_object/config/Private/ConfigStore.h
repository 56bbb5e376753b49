#pragma once

#include "ConfigStack.h"
#include "Misc/ScopeLock.h"

namespace ZConstruct::Detail
{
/** Logs the error, if there is one. Returns whether there is none. */
bool LogConfigFailure(const FStatus& Status);

/** Logs a problem and lists it for GetProblems, unless it has been reported since the files were read. */
void ReportConfigProblem(const FString& Problem);

/** Reports a free text that ends in what looks like a comment, since the writer could have meant either. */
void ReportCommentInText(const FIniEntry& Entry);

/** Everything that GConfig has loaded. It is locked while an FLockedConfig exists, which is the only way to it. */
class FConfigStore
{
public:
	/** Loads it if this is its first use. */
	FConfigStack& GetStack(FStringView Filename);

	/** Those that are loaded: the one named, or all if Filename is empty. */
	TArray<FConfigStack*> FindStacks(FStringView Filename);

	/** Edits a layer's file as it now is on the disk, and updates every stack that has that file. */
	FStatus Write(FStringView Filename, EConfigLayer Layer, TConstArrayView<FIniEdit> Edits);
	FStatus Flush(FConfigStack& Stack);

	TArray<TUniquePtr<FConfigStack>> Stacks;
	TArray<FAddedConfigLayer> AddedLayers;
	TSet<FString> Problems;

private:
	friend class FLockedConfig;

	FCriticalSection Guard;
};

/**
 * `FLockedConfig()->GetStack(Name).GetHistory(...)` holds the lock until the end of its statement. Find or name no
 * object meanwhile: registration takes this lock while it holds that of the objects.
 */
class FLockedConfig
{
public:
	FLockedConfig();

	FConfigStore* operator->() const { return &Store; }

private:
	FConfigStore& Store;
	FScopeLock Lock;
};
}
