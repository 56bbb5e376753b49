#pragma once

#include "Load/FileLoad.h"
#include "UObject/CollectionBlock.h"

namespace ZConstruct::Detail::Saving
{
/**
 * One call to a load function, with every file that it leads to. They succeed or fail together.
 *
 * A package that is referred to has its objects created at once, and its values read later, so neither cycles nor long
 * chains of packages recurse. Only a class that a PostLoad builds makes its package complete early.
 */
class FLoadSession
{
public:
	UE_NONCOPYABLE(FLoadSession)
	explicit FLoadSession(const FLoadOptions& InOptions);
	~FLoadSession();

	static FLoadSession& GetCurrent();

	/** The file that was asked for, which the options apply to. */
	FFileLoad& AddFile();

	/** Creates the package's objects, unless they are in memory. Filename may be empty. */
	TResult<UPackage*> StartPackage(FStringView Name, FStringView Filename, bool bWasAskedFor);

	/** The object at a path. For a class, Path may be a name, and the result is a UClass. */
	TResult<UObject*> FindOrStart(FStringView Path, bool bWantsClass, bool bMayLoad);

	/** Completes every file, or after any failure discards them. Returns the first failure, starting with Status. */
	FStatus Finish(FStatus Status);

private:
	FFileLoad& AddFile(const FLoadOptions& FileOptions);
	FStatus Complete(int32 FirstFile);
	TResult<UObject*> DescribeMissing(FStringView Path, const UPackage* Package, bool bWantsClass);

	const FCollectionBlock Block;
	const FLoadOptions& Options;
	FReadContext Context;
	FLoadSession* const Enclosing;
	const int32 FirstOwnFile;
	int32 SuggestionsLeft = 20;

	/** So that a package that cannot be loaded is tried only once. */
	TMap<FString, FStatus> Failures;
};
}
