#include "Internationalization/TextLocalizationManager.h"

#include "Internationalization/PolyglotTextData.h"
#include "Internationalization/PortableObject.h"
#include "Internationalization/TextData.h"
#include "Internationalization/TextNamespaceUtil.h"
#include "Logging/LogMacros.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"
#include "Misc/ScopeLock.h"

using namespace ZConstruct::Detail;

namespace
{
/** The translations into one culture. */
struct FCatalog
{
	void Add(const TArray<FPortableObjectEntry>& Entries)
	{
		for (const FPortableObjectEntry& Entry : Entries)
		{
			if (Entry.Id.IsEmpty())
			{
				BySource.Add(Entry.Source.Get(FString()), Entry.Translation);
			}
			else
			{
				ById.Add(Entry.Id, Entry);
			}
		}
	}

	TMap<FTextId, FPortableObjectEntry> ById;
	TMap<FTextKey, FString> BySource;
};

struct FTranslations
{
	static FTranslations& Get()
	{
		static auto& Instance = *new FTranslations;
		return Instance;
	}

	/** The catalogs of the current language, best first. Hold the guard. */
	[[nodiscard]] TArray<const FCatalog*> GetCurrent() const
	{
		TArray<const FCatalog*> Catalogs;
		for (const FString& Culture : Cultures)
		{
			Catalogs.Append({Added.Find(Culture), FromPaths.Find(Culture)});
		}
		Catalogs.Remove(nullptr);
		return Catalogs;
	}

	FCriticalSection Guard;
	TArray<FString> Cultures = {"en"};
	TArray<FString> Paths;
	TMap<FString, FCatalog> Added;
	TMap<FString, FCatalog> FromPaths;
};

/** A file's culture is the name of its directory. */
void VisitTranslationFiles(TFunctionRef<void(const FString& Culture, const FString& Path)> Visit)
{
	TArray<FString> Roots = {FPaths::ProjectContentDir() / "Localization"};
	{
		const FScopeLock Lock(&FTranslations::Get().Guard);
		Roots.Append(FTranslations::Get().Paths);
	}
	for (const FString& Root : Roots)
	{
		TArray<FString> Files;
		IFileManager::Get().FindFilesRecursive(Files, *Root, "*.po", true, false);
		for (const FString& File : Files)
		{
			const FString Culture = FCulture::GetCanonicalName(FPaths::GetPathLeaf(FPaths::GetPath(File)));
			if (Culture.IsEmpty())
			{
				UE_LOG(LogLocalization, Warning,
					"%s is not read: put it in a directory named for its culture, such as fr or pt-BR", *File);
				continue;
			}
			Visit(Culture, File);
		}
	}
}

TResult<TArray<FPortableObjectEntry>> ReadPortableObject(FStringView Path)
{
	const TResult<FString> Text = FFileHelper::ReadText(Path);
	return Text ? ParsePortableObject(*Text, Path) : Text.GetStatus();
}

FStatus AddEntries(FStringView Culture, const TResult<TArray<FPortableObjectEntry>>& Entries)
{
	const FString Name = FCulture::GetCanonicalName(Culture);
	if (Name.IsEmpty())
	{
		return FStatus::Errorf("'%s' is not the name of a culture, such as fr or pt-BR", *FString(Culture));
	}
	if (Entries)
	{
		{
			const FScopeLock Lock(&FTranslations::Get().Guard);
			FTranslations::Get().Added.FindOrAdd(Name).Add(*Entries);
		}
		AnnounceTextChange();
	}
	return Entries.GetStatus();
}
}

namespace ZConstruct::Detail
{
void AnnounceTextChange()
{
	AdvanceTextRevision();
	FTextLocalizationManager::Get().OnTextRevisionChangedEvent.Broadcast();
}

void LoadCurrentTranslations()
{
	TArray<FString> Cultures = GetTextLanguage().GetPrioritizedParentCultureNames();
	TMap<FString, FCatalog> Catalogs;
	VisitTranslationFiles(
		[&](const FString& Culture, const FString& Path)
		{
			if (!Cultures.Contains(Culture))
			{
				return;
			}
			const TResult<TArray<FPortableObjectEntry>> Entries = ReadPortableObject(Path);
			UE_CLOG(!Entries, LogLocalization, Error, "%s", *Entries.GetError());
			if (Entries)
			{
				Catalogs.FindOrAdd(Culture).Add(*Entries);
			}
		});
	FTranslations& Translations = FTranslations::Get();
	const FScopeLock Lock(&Translations.Guard);
	Translations.Cultures = MoveTemp(Cultures);
	Translations.FromPaths = MoveTemp(Catalogs);
}

TOptional<FString> FindTranslation(FStringView Namespace, FStringView Key, const FString& Source)
{
	const FTextId Id(TextNamespaceUtil::StripPackageNamespace(Namespace), Key);
	const FScopeLock Lock(&FTranslations::Get().Guard);
	for (const FCatalog* Catalog : FTranslations::Get().GetCurrent())
	{
		if (const FPortableObjectEntry* Entry = Catalog->ById.Find(Id);
			Entry && Entry->Source.Get(Source).Equals(Source))
		{
			return Entry->Translation;
		}
		if (const FString* Translation = Catalog->BySource.Find(Source))
		{
			return *Translation;
		}
	}
	return {};
}
}

bool FText::FindText(FStringView Namespace, FStringView Key, FText& OutText, const FString* SourceString)
{
	const FTextId Id(TextNamespaceUtil::StripPackageNamespace(Namespace), Key);
	const FScopeLock Lock(&FTranslations::Get().Guard);
	for (const FCatalog* Catalog : FTranslations::Get().GetCurrent())
	{
		const FPortableObjectEntry* Entry = Catalog->ById.Find(Id);
		if (Entry && (!SourceString || Entry->Source.Get(*SourceString).Equals(*SourceString)))
		{
			OutText = NSLOCTEXT(Namespace, Key, SourceString ? *SourceString : Entry->Source.Get(Entry->Translation));
			return true;
		}
	}
	return false;
}

FTextLocalizationManager& FTextLocalizationManager::Get()
{
	static auto& Instance = *new FTextLocalizationManager;
	return Instance;
}

FStatus FTextLocalizationManager::LoadTranslations(FStringView Culture, FStringView Path)
{
	return AddEntries(Culture, ReadPortableObject(Path));
}

FStatus FTextLocalizationManager::LoadTranslationsFromString(
	FStringView Culture, FStringView PortableObject, FStringView SourceName)
{
	return AddEntries(Culture, ParsePortableObject(PortableObject, SourceName));
}

FStatus FTextLocalizationManager::AddTranslation(FStringView Culture, const FText& Original, FStringView Translation)
{
	const FTextId Id = FTextInspector::GetTextId(Original);
	if (Id.IsEmpty())
	{
		return FStatus::Errorf(
			"'%s' has no key to translate it by; make it with LOCTEXT or LOCTABLE", *Original.ToString());
	}
	const FTextId Bare(TextNamespaceUtil::StripPackageNamespace(Id.GetNamespace()), Id.GetKey());
	return AddEntries(
		Culture, TArray<FPortableObjectEntry>{{Bare, Original.BuildSourceString(), FString(Translation)}});
}

void FTextLocalizationManager::RegisterPolyglotTextData(const FPolyglotTextData& Data)
{
	const FText Original = NSLOCTEXT(Data.GetNamespace(), Data.GetKey(), Data.GetNativeString());
	for (const FString& Culture : Data.GetLocalizedCultures())
	{
		FString Translation;
		Data.GetLocalizedString(Culture, Translation);
		const FStatus Status = AddTranslation(Culture, Original, Translation);
		UE_CLOG(!Status, LogLocalization, Warning, "%s", *Status.GetError());
	}
}

void FTextLocalizationManager::RegisterPolyglotTextData(TConstArrayView<FPolyglotTextData> Data)
{
	for (const FPolyglotTextData& One : Data)
	{
		RegisterPolyglotTextData(One);
	}
}

void FTextLocalizationManager::ResetTranslations()
{
	{
		const FScopeLock Lock(&FTranslations::Get().Guard);
		FTranslations::Get().Added.Reset();
		FTranslations::Get().Paths.Reset();
	}
	RefreshResources();
}

void FTextLocalizationManager::AddLocalizationPath(FStringView Directory)
{
	{
		const FScopeLock Lock(&FTranslations::Get().Guard);
		FTranslations::Get().Paths.AddUnique(FPaths::ConvertRelativePathToFull(Directory));
	}
	RefreshResources();
}

void FTextLocalizationManager::RefreshResources()
{
	LoadCurrentTranslations();
	AnnounceTextChange();
}

TArray<FString> FTextLocalizationManager::GetLocalizedCultureNames(ELocalizationLoadFlags) const
{
	TArray<FString> Names;
	{
		const FScopeLock Lock(&FTranslations::Get().Guard);
		FTranslations::Get().Added.GenerateKeyArray(Names);
	}
	VisitTranslationFiles([&](const FString& Culture, const FString&) { Names.AddUnique(Culture); });
	Names.Sort();
	return Names;
}

uint16 FTextLocalizationManager::GetTextRevision() const
{
	return static_cast<uint16>(ZConstruct::Detail::GetTextRevision());
}
