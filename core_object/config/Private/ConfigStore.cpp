#include "ConfigStore.h"

#include "Misc/Paths.h"

DEFINE_LOG_CATEGORY(LogConfig);

namespace ZConstruct::Detail
{
namespace
{
constexpr int32 MaxReportedProblems = 1000;

FConfigStore& GetConfigStore()
{
	static auto* const Store = new FConfigStore; // Static destructors may still read config.
	return *Store;
}

FString NormalizeStackName(FStringView Filename)
{
	return FConfigStack::IsPath(Filename) ? FPaths::ConvertRelativePathToFull(Filename) : FString(Filename);
}

/** Whether the layers below the Saved file already give what the program set, so that the file need not say it. */
bool IsGivenByLowerLayers(FConfigHistory History)
{
	const FConfigHistory Whole = History;
	History.RemoveAll([](const FLayeredEntry& Entry) { return Entry.Layer >= EConfigLayer::Saved; });
	const FConfigValues Wanted = ApplyOperators(Whole);
	const FConfigValues Lower = ApplyOperators(History);
	bool bSame = Wanted.Entries.Num() == Lower.Entries.Num();
	for (int32 Index = 0; bSame && Index < Wanted.Entries.Num(); ++Index)
	{
		bSame = Wanted.Entries[Index]->Value.Equals(Lower.Entries[Index]->Value);
	}
	// An empty list that the program set must still empty the constructor's. RemoveKey gives its line no value.
	return bSame && (!Wanted.Entries.IsEmpty() || Lower.LastDrop || Whole.Last().Value.IsEmpty());
}
}

bool LogConfigFailure(const FStatus& Status)
{
	UE_CLOG(!Status, LogConfig, Error, "%s", *Status.GetError());
	return Status.IsOk();
}

void ReportConfigProblem(const FString& Problem)
{
	{
		const FLockedConfig Config;
		if (Config->Problems.Num() >= MaxReportedProblems || Config->Problems.Contains(Problem))
		{
			return;
		}
		Config->Problems.Add(Problem);
	}
	UE_LOG(LogConfig, Warning, "%s", *Problem);
}

void ReportCommentInText(const FIniEntry& Entry)
{
	if (!Entry.bQuoted && !Entry.Comment.IsEmpty())
	{
		ReportConfigProblem(FString::Printf("%s: '%s' is read as part of the text of %s; put the text in quotes",
			*Entry.GetPlace(), *Entry.Comment, *Entry.Key));
	}
}

FLockedConfig::FLockedConfig()
	: Store(GetConfigStore())
	, Lock(&Store.Guard)
{
}

FConfigStack& FConfigStore::GetStack(FStringView Filename)
{
	checkf(!Filename.IsEmpty(), "Config needs the name of a stack, such as GGameIni, or the path of a file");
	if (const TArray<FConfigStack*> Loaded = FindStacks(Filename); !Loaded.IsEmpty())
	{
		return *Loaded[0];
	}
	FConfigStack& Stack = *Stacks.Add_GetRef(MakeUnique<FConfigStack>(NormalizeStackName(Filename)));
	Stack.Load(AddedLayers);
	return Stack;
}

TArray<FConfigStack*> FConfigStore::FindStacks(FStringView Filename)
{
	const FString Name = NormalizeStackName(Filename);
	const ESearchCase::Type Case = FConfigStack::IsPath(Name) ? ESearchCase::CaseSensitive : ESearchCase::IgnoreCase;
	TArray<FConfigStack*> Found;
	for (const TUniquePtr<FConfigStack>& Stack : Stacks)
	{
		if (Name.IsEmpty() || Stack->Name.Equals(Name, Case))
		{
			Found.Add(Stack.Get());
		}
	}
	return Found;
}

FStatus FConfigStore::Write(FStringView Filename, EConfigLayer Layer, TConstArrayView<FIniEdit> Edits)
{
	if (Edits.IsEmpty())
	{
		return FStatus::Ok();
	}
	FConfigStack& Stack = GetStack(Filename);
	const FString Path = Stack.GetLayer(Layer).Path;
	TResult<FIniDocument> Document = FPaths::FileExists(Path) ? FIniDocument::Load(Path) : FIniDocument("", Path);
	if (!Document)
	{
		return FStatus::Error(Document.GetError() + "; the file is left as it is, and nothing is saved");
	}
	const FString OldText = Document->GetText();
	FStatus Status = Document->Edit(Edits);
	if (Status && !Document->GetText().Equals(OldText))
	{
		Status = Document->Save(Path);
	}
	if (!Status)
	{
		return Status;
	}

	for (const FIniEdit& Edit : Edits)
	{
		Stack.ForgetOverrides(Edit);
	}
	for (const TUniquePtr<FConfigStack>& Other : Stacks)
	{
		for (FConfigLayer& Candidate : Other->Layers)
		{
			if (Candidate.Path.Equals(Path))
			{
				Candidate.Fill(*Document);
			}
		}
	}
	return FStatus::Ok();
}

FStatus FConfigStore::Flush(FConfigStack& Stack)
{
	TArray<FIniEdit> Edits;
	for (const auto& [Section, Keys] : Stack.GetLayer(EConfigLayer::Program).Sections)
	{
		for (const auto& [Key, Entries] : Keys)
		{
			const bool bRedundant = IsGivenByLowerLayers(Stack.GetHistory(Section, Key));
			Edits.Add({Section, Key, bRedundant ? TArray<FIniEntry>() : Entries, false, {}});
		}
	}
	return Write(Stack.Name, EConfigLayer::Saved, Edits);
}
}
