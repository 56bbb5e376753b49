#pragma once

#include "Novel/NovelProblems.h"
#include "Novel/NovelProject.h"

namespace ZConstruct::Novel
{
/** A project that is open for editing. It holds the folder's lock, and saves changes by itself. */
class FWorkspace
{
public:
	UE_NONCOPYABLE(FWorkspace)
	FWorkspace() = default;
	~FWorkspace();

	/** Starts a new story if the folder has none. A damaged one is an error, and stays as it is. */
	FStatus Open(const FString& Folder);

	/** The same for each run, and made when first asked for. */
	TResult<FString> GetProjectToken() const;

	void NoteChange();
	void NoteWrapperChange(const UNovelAsset& Asset) { ChangedWrappers.Add(Asset.Path); }

	/** Saves if a change has waited long enough. */
	void Tick();
	FStatus Save();

	/** Notices files that the author has put into the assets folder or taken out. */
	void Rescan();

	/** Differs after each change, and from that of any other run. */
	FString GetRevision() const { return RunName + "-" + LexToString(NumChanges); }
	const TCHAR* GetSaveState() const { return !SaveFailure ? "failed" : (SaveTime ? "pending" : "saved"); }
	FString GetNotice() const;

	const TArray<FNovelProblem>& GetProblems();
	UNovel& GetNovel() const { return *Project.Novel; }

	FNovelProject Project;

private:
	FStatus Lock(const FString& Folder);
	FStatus KeepOutsideChange();
	FStatus WriteFiles();

	const FString RunName = FGuid::NewGuid().ToString().Left(8);
	int64 NumChanges = 0;
	int LockedFolder = -1;
	TOptional<double> SaveTime;
	TSet<FString> ChangedWrappers;
	TOptional<TArray<FNovelProblem>> Problems;

	/** What novel.json held when it was last read or written. */
	TArray<uint8> Stored;
	FStatus SaveFailure;
	FStatus ScanFailure;
	FString OutsideNotice;
};
}
