// How the manager starts, and where its tags come from.

#include "GameplayTagsModule.h"
#include "HAL/FileManager.h"
#include "Misc/ConfigCacheIni.h"
#include "Misc/OutputDevice.h"
#include "Misc/Paths.h"
#include "Misc/ScopeLock.h"
#include "NativeGameplayTags.h"
#include "UObject/LoadPackage.h"
#include "UObject/PropertyPortFlags.h"

static UGameplayTagsManager* GTagsManager = nullptr;

/** Never destroyed: native tags come before main, and go after it. */
static TArray<const FNativeGameplayTag*>& GetNativeTags()
{
	static auto* const Tags = new TArray<const FNativeGameplayTag*>();
	return *Tags;
}

FNativeGameplayTag::FNativeGameplayTag(FName Name, const FString& InComment)
	: Tag(Name)
	, Comment(InComment)
{
	GetNativeTags().Add(this);
	if (GTagsManager)
	{
		GTagsManager->Declare(Name, Comment, "A native tag");
		IGameplayTagsModule::OnGameplayTagTreeChanged.Broadcast();
	}
}

FNativeGameplayTag::~FNativeGameplayTag()
{
	GetNativeTags().Remove(this);
	if (GTagsManager)
	{
		GTagsManager->Rebuild();
	}
}

UGameplayTagsManager& UGameplayTagsManager::Get()
{
	if (UNLIKELY(!GTagsManager))
	{
		// The class default object lasts exactly as long as the object system.
		GTagsManager = GetMutableDefault<UGameplayTagsManager>();
		GTagsManager->ReadSources();
	}
	return *GTagsManager;
}

UGameplayTagsManager* UGameplayTagsManager::GetIfAllocated()
{
	return GTagsManager;
}

void UGameplayTagsManager::BeginDestroy()
{
	GTagsManager = GTagsManager == this ? nullptr : GTagsManager;
	Super::BeginDestroy();
}

TSharedPtr<FGameplayTagNode> UGameplayTagsManager::FindOrAddNode(const FGameplayTag& Tag)
{
	TSharedPtr<FGameplayTagNode> Node = Nodes.FindRef(Tag.TagName);
	if (Node || !Tag.IsValid())
	{
		return Node;
	}
	const TSharedPtr<FGameplayTagNode> Parent = FindOrAddNode(Tag.RequestDirectParent());
	Node = MakeShared<FGameplayTagNode>();
	Node->Tag = Tag;
	Node->Container.AddTag(Tag);
	Node->Parent = Parent;
	TArray<TSharedPtr<FGameplayTagNode>>& Siblings = Parent ? Parent->Children : Root.Children;
	int32 Place = Siblings.Num();
	while (Place > 0 && Tag < Siblings[Place - 1]->Tag)
	{
		--Place;
	}
	Siblings.Insert(Node, Place);
	return Nodes.Add(Tag.TagName, Node);
}

FGameplayTag UGameplayTagsManager::Declare(FName Name, const FString& DevComment, const FString& Source)
{
	if (FText Cause; !IsValidGameplayTagString(Name.IsNone() ? FString() : Name.ToString(), &Cause))
	{
		UE_CLOG(!Source.IsEmpty(), LogGameplayTags, Error, TEXT("%s: %s"), *Source, *Cause.ToString());
		return {};
	}
	const FScopeLock Guard(&Lock);
	const TSharedPtr<FGameplayTagNode> Node = FindOrAddNode(FGameplayTag(Name));
	Node->bExplicit = true;
	Node->DevComment = Node->DevComment.IsEmpty() ? DevComment : Node->DevComment;
	return Node->Tag;
}

void UGameplayTagsManager::Rebuild()
{
	const FScopeLock Guard(&Lock);
	Nodes.Reset();
	Root.Children.Reset();
	for (const FNativeGameplayTag* Native : GetNativeTags())
	{
		Declare(Native->Tag.TagName, Native->Comment, bReadingSources ? "A native tag" : "");
	}
	for (const TArray<FGameplayTagTableRow>* Rows : {&FromCode, &FromSources})
	{
		for (const FGameplayTagTableRow& Row : *Rows)
		{
			Declare(Row.Tag, Row.DevComment, {});
		}
	}
}

void UGameplayTagsManager::AddFromSource(const FGameplayTagTableRow& Row, const FString& Source)
{
	if (Declare(Row.Tag, Row.DevComment, Source).IsValid())
	{
		FromSources.Add(Row);
	}
}

void UGameplayTagsManager::AddRedirect(const FGameplayTagRedirect& Redirect)
{
	const FScopeLock Guard(&Lock);
	Redirects.Add(Redirect.OldTagName, Redirect.NewTagName);
}

/** Each line is one element, with or without a + before its key. */
void UGameplayTagsManager::ReadTagFile(const FString& File)
{
	const TResult<FIniDocument> Document = FIniDocument::Load(File);
	for (const FString& Problem : Document ? Document->GetProblems() : TArray<FString>{Document.GetError()})
	{
		UE_LOG(LogGameplayTags, Error, TEXT("%s"), *Problem);
	}
	const auto Read = []<class T>(const FIniEntry& Entry, T& Out)
	{
		FStringOutputDevice Errors;
		const bool bRead = T::StaticStruct()->ImportText(
			*FString(Entry.GetValueWithoutComment()), &Out, nullptr, PPF_None, &Errors, Entry.Key);
		UE_CLOG(!bRead, LogGameplayTags, Error, TEXT("%s: %s"), *Entry.GetPlace(), *Errors.TrimEnd());
		return bRead;
	};
	for (const FIniSection& Section : Document ? Document->GetSections() : TArray<FIniSection>())
	{
		for (const FIniEntry& Entry : Section.Entries)
		{
			if (Entry.Operator == EIniOperator::Clear || Entry.Operator == EIniOperator::Remove)
			{
				continue;
			}
			FRestrictedGameplayTagTableRow Row;
			FGameplayTagRedirect Redirect;
			if (Entry.Key == "GameplayTagList" || Entry.Key == "RestrictedGameplayTagList")
			{
				Read(Entry, Row) ? AddFromSource(Row, Entry.GetPlace()) : void();
			}
			else if (Entry.Key == "GameplayTagRedirects")
			{
				Read(Entry, Redirect) ? AddRedirect(Redirect) : void();
			}
			else
			{
				UE_LOG(LogGameplayTags, Warning, TEXT("%s: expected GameplayTagList or GameplayTagRedirects, found %s"),
					*Entry.GetPlace(), *Entry.Key);
			}
		}
	}
}

void UGameplayTagsManager::ReadTable(const UDataTable& Table)
{
	Table.ForeachRow<FGameplayTagTableRow>("UGameplayTagsManager",
		[&](const FName& Name, const FGameplayTagTableRow& Row)
		{ AddFromSource(Row, Table.GetPathName() + ", row '" + Name.ToString() + "'"); });
}

void UGameplayTagsManager::ReadConfig(const UGameplayTagsSettings& Settings)
{
	for (const FGameplayTagTableRow& Row : Settings.GameplayTagList)
	{
		AddFromSource(Row, "GameplayTagList in the GameplayTags config");
	}
	// The layers lie in the Config folders of the project and its plugins.
	TArray<FString> Folders = SearchPaths;
	for (const FString& Layer : GConfig->GetLayerFiles(GGameplayTagsIni))
	{
		Folders.AddUnique(FPaths::GetPath(Layer) / "Tags");
	}
	TArray<FString> Files;
	for (const FString& Folder : Folders)
	{
		IFileManager::Get().FindFilesRecursive(Files, *Folder, "*.ini", true, false, false);
	}
	for (const FString& File : TSet<FString>(Files))
	{
		ReadTagFile(File);
	}
}

void UGameplayTagsManager::ReadSources()
{
	const UGameplayTagsSettings& Settings = *GetDefault<UGameplayTagsSettings>();
	{
		// Other threads wait, and so never see a tag missing that is about to come back.
		const FScopeLock Guard(&Lock);
		const TGuardValue<bool> Reading(bReadingSources, true);
		FromSources.Reset();
		Redirects.Reset();
		Reported.Reset();
		Rebuild();
		for (const FGameplayTagRedirect& Redirect : Settings.GameplayTagRedirects)
		{
			AddRedirect(Redirect);
		}
		if (Settings.ImportTagsFromConfig)
		{
			ReadConfig(Settings);
		}
		for (const FSoftObjectPath& Path : Settings.GameplayTagTableList)
		{
			const TResult<UDataTable*> Table = TryLoadObject<UDataTable>(Path.ToString());
			UE_CLOG(!Table, LogGameplayTags, Error, TEXT("GameplayTagTableList: %s"), *Table.GetError());
			Table ? ReadTable(**Table) : void();
		}
		for (const UDataTable* Table : AddedTables)
		{
			Table ? ReadTable(*Table) : void();
		}
	}
	IGameplayTagsModule::OnGameplayTagTreeChanged.Broadcast();
}

void UGameplayTagsManager::EditorRefreshGameplayTagTree()
{
	GetMutableDefault<UGameplayTagsSettings>()->ReloadConfig();
	ReadSources();
}

FGameplayTag UGameplayTagsManager::AddNativeGameplayTag(FName Name, const FString& DevComment)
{
	const FGameplayTag Tag = Declare(Name, DevComment, "AddNativeGameplayTag");
	if (Tag.IsValid())
	{
		FromCode.AddUnique({Name, DevComment});
		IGameplayTagsModule::OnGameplayTagTreeChanged.Broadcast();
	}
	return Tag;
}

void UGameplayTagsManager::AddTagIniSearchPath(const FString& Directory)
{
	SearchPaths.AddUnique(Directory);
	ReadSources();
}

bool UGameplayTagsManager::RemoveTagIniSearchPath(const FString& Directory)
{
	const bool bWasThere = SearchPaths.Remove(Directory) != 0;
	ReadSources();
	return bWasThere;
}

void UGameplayTagsManager::PopulateTreeFromDataTable(UDataTable* Table)
{
	checkf(Table, "PopulateTreeFromDataTable needs a table");
	AddedTables.AddUnique(Table);
	ReadTable(*Table);
	IGameplayTagsModule::OnGameplayTagTreeChanged.Broadcast();
}
