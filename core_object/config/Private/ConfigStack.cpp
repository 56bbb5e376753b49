#include "ConfigStack.h"

#include "ConfigStore.h"
#include "HAL/FileManager.h"
#include "Misc/CommandLine.h"
#include "Misc/Paths.h"

namespace ZConstruct::Detail
{
namespace
{
constexpr const TCHAR* ConfigPlatformName = "Linux";

/** A project that comes from Windows may spell a file's name in another case. */
FString FindIgnoringCase(const FString& Path)
{
	TArray<FString> Names;
	if (!FPaths::FileExists(Path))
	{
		IFileManager::Get().FindFiles(Names, *Path, true, false);
	}
	return Names.IsEmpty() ? Path : FPaths::GetPath(Path) / Names[0];
}

/** Adds the overrides in "[Section]:Key=Value,[Section]:Key=Value". */
FStatus ReadOverrides(FStringView Text, FConfigLayer& Layer, const TSharedPtr<const FString>& Source)
{
	do
	{
		const int32 Close = Text.Find("]:");
		if (!Text.StartsWith('[') || Close < 2)
		{
			return FStatus::Error("expected -ini:Name:[Section]:Key=Value");
		}
		const int32 Next = Text.Left(Text.Find("]:", Close + 2)).FindLast(",[");
		const int32 End = Next > Close ? Next : Text.Len();
		TResult<FIniEntry> Entry = FIniEntry::Parse(Text.Left(End).RightChop(Close + 2));
		if (!Entry)
		{
			return Entry.GetStatus();
		}
		Entry->Source = Source;
		Layer.Add(Text.Left(Close).RightChop(1).TrimStartAndEnd(), *Entry);
		Text.RemovePrefix(End + 1);
	} while (!Text.IsEmpty());
	return FStatus::Ok();
}
}

void FConfigLayer::Add(FStringView Section, const FIniEntry& Entry)
{
	Sections.FindOrAdd(FString(Section)).FindOrAdd(Entry.Key).Add(Entry);
}

void FConfigLayer::Fill(const FIniDocument& Document)
{
	Sections.Reset();
	SectionLines.Reset();
	for (const FIniSection& Section : Document.GetSections())
	{
		SectionLines.Add(Section.Name, Section.Line);
		for (const FIniEntry& Entry : Section.Entries)
		{
			Add(Section.Name, Entry);
		}
	}
}

void FConfigLayer::ReadFile()
{
	if (!FPaths::FileExists(Path))
	{
		return;
	}
	const TResult<FIniDocument> Document = FIniDocument::Load(Path);
	if (!Document)
	{
		ReportConfigProblem(Document.GetError() + "; the whole file is ignored");
		return;
	}
	for (const FString& Problem : Document->GetProblems())
	{
		ReportConfigProblem(Problem);
	}
	Fill(*Document);
}

bool FConfigStack::IsPath(FStringView Filename)
{
	return Filename.Contains("/") || Filename.EndsWith(".ini");
}

void FConfigStack::Load(TConstArrayView<FAddedConfigLayer> Added)
{
	FConfigLayer Changes = Layers.IsEmpty() ? FConfigLayer() : MoveTemp(Layers.Last());
	Changes.Kind = EConfigLayer::Program;
	Layers.Reset();
	if (IsPath(Name))
	{
		AddFile(EConfigLayer::Saved, Name);
		Layers.Add(MoveTemp(Changes));
		return;
	}

	for (const FAddedConfigLayer& Layer : Added)
	{
		if (!Layer.Document)
		{
			AddDirectory(Layer.Directory, EConfigLayer::Added, EConfigLayer::Added);
		}
		else if (Layer.Name == Name)
		{
			Layers.AddDefaulted_GetRef().Fill(*Layer.Document);
		}
	}
	const FString Directory = FPaths::ProjectConfigDir();
	AddDirectory(Directory, EConfigLayer::Default, EConfigLayer::Platform);
	AddFile(EConfigLayer::User, FindIgnoringCase(Directory + "User" + Name + ".ini"));
	AddFile(EConfigLayer::Saved, FindIgnoringCase(FPaths::GeneratedConfigDir() / ConfigPlatformName / Name + ".ini"));
	AddCommandLine();
	Layers.Add(MoveTemp(Changes));
}

void FConfigStack::AddFile(EConfigLayer Kind, const FString& Path)
{
	FConfigLayer& Layer = Layers.AddDefaulted_GetRef();
	Layer.Kind = Kind;
	Layer.Path = Path;
	Layer.ReadFile();
}

void FConfigStack::AddDirectory(const FString& Directory, EConfigLayer DefaultKind, EConfigLayer PlatformKind)
{
	AddFile(DefaultKind, FindIgnoringCase(Directory / "Default" + Name + ".ini"));
	AddFile(PlatformKind, FindIgnoringCase(Directory / ConfigPlatformName / ConfigPlatformName + Name + ".ini"));
}

void FConfigStack::AddCommandLine()
{
	FConfigLayer& Layer = Layers.AddDefaulted_GetRef();
	Layer.Kind = EConfigLayer::CommandLine;
	const TSharedPtr<const FString> Source = MakeShared<FString>("command line");
	for (const FString& Argument : FCommandLine::GetArguments())
	{
		FString Text = Argument;
		if (!Text.RemoveFromStart("-ini:") && !Text.RemoveFromStart("--ini:"))
		{
			continue;
		}
		// An override for another stack is read too, so that a malformed one is reported whatever it names.
		const int32 Colon = Text.Find(":");
		FConfigLayer Unused;
		const FStatus Status =
			ReadOverrides(Text.RightChop(Colon + 1), Text.Left(Colon) == Name ? Layer : Unused, Source);
		if (!Status)
		{
			ReportConfigProblem("command line: " + Argument + ": " + Status.GetError());
		}
	}
}

FConfigHistory FConfigStack::GetHistory(FStringView Section, FStringView Key, bool bWithElements) const
{
	FConfigHistory History;
	const FString SectionName(Section);
	for (const FConfigLayer& Layer : Layers)
	{
		const auto* Keys = Layer.Sections.Find(SectionName);
		if (!Keys)
		{
			continue;
		}
		const int32 First = History.Num();
		const auto Take = [&](const TArray<FIniEntry>& Entries)
		{
			for (const FIniEntry& Entry : Entries)
			{
				History.Add({Entry, Layer.Kind});
			}
		};
		if (const TArray<FIniEntry>* Entries = Keys->Find(FString(Key)))
		{
			Take(*Entries);
		}
		if (bWithElements)
		{
			for (const auto& [Other, Entries] : *Keys)
			{
				if (Other.Len() > Key.Len() && Entries[0].GetName() == Key)
				{
					Take(Entries);
				}
			}
			MakeArrayView(History.GetData() + First, History.Num() - First)
				.StableSort([](const FIniEntry& Left, const FIniEntry& Right) { return Left.Line < Right.Line; });
		}
	}
	return History;
}

TArray<FString> FConfigStack::GetSectionNames() const
{
	TSet<FString> Names;
	for (const FConfigLayer& Layer : Layers)
	{
		for (const auto& Section : Layer.Sections)
		{
			Names.Add(Section.Key);
		}
	}
	return Names.Array();
}

TArray<FString> FConfigStack::GetKeys(FStringView Section) const
{
	TSet<FString> Names;
	for (const FConfigLayer& Layer : Layers)
	{
		if (const auto* Keys = Layer.Sections.Find(FString(Section)))
		{
			for (const auto& Key : *Keys)
			{
				Names.Add(Key.Key);
			}
		}
	}
	return Names.Array();
}

FConfigLayer& FConfigStack::GetLayer(EConfigLayer Kind)
{
	return Layers[Layers.FindLastByPredicate([Kind](const FConfigLayer& Layer) { return Layer.Kind == Kind; })];
}

void FConfigStack::Change(FStringView Section, FStringView Key, TArray<FIniEntry> Entries)
{
	// One key that cannot be written would fail every later flush of its file.
	const FIniEdit Trial[] = {{FString(Section), FString(Key), Entries, false, {}}};
	if (const FStatus Status = FIniDocument("", Name).Edit(Trial); !Status)
	{
		ReportConfigProblem(Status.GetError());
		return;
	}
	const TSharedPtr<const FString> Source = MakeShared<FString>("set by the program");
	for (FIniEntry& Entry : Entries)
	{
		Entry.Source = Source;
	}
	Layers.Last().Sections.FindOrAdd(FString(Section)).Add(FString(Key), MoveTemp(Entries));
}

void FConfigStack::ForgetOverrides(const FIniEdit& Saved)
{
	for (FConfigLayer& Layer : Layers)
	{
		auto* Keys = Layer.Kind > EConfigLayer::Saved ? Layer.Sections.Find(Saved.Section) : nullptr;
		if (!Keys)
		{
			continue;
		}
		Keys->Remove(Saved.Key);
		if (Saved.bWithElements)
		{
			*Keys = Keys->FilterByPredicate([&](const auto& Pair) { return Pair.Value[0].GetName() != Saved.Key; });
		}
	}
}
}
