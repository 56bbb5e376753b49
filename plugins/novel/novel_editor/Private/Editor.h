#pragma once

#include "DetailsService.h"
#include "Readers.h"
#include "UObject/UnrealType.h"
#include "Workspace.h"

namespace ZConstruct::Novel
{
/** From a node to the next that the editor places for the author. */
inline constexpr int32 NodeSpacing = 280;

/** The editor's routes, and what they share. docs/novel-api.md describes them. */
class FEditor
{
public:
	UE_NONCOPYABLE(FEditor)
	explicit FEditor(FWorkspace& InWorkspace);

	UNovel& GetNovel() const { return Workspace.GetNovel(); }

	/** Null for no object. */
	FWebJson GetId(const UObject* Object) { return Object ? FWebJson(Details.GetId(Object)) : FWebJson(); }

	/** Whether it is in the story now. What has been deleted lives on for undo. */
	bool Holds(const UObject* Object) const;

	/** The part of the story that a page's id names. */
	template <class T>
	TResult<T*> Find(const FString& Id) const
	{
		int64 Number = 0;
		T* Part = LexTryParseString(Number, Id) ? Cast<T>(Details.FindById(Number)) : nullptr;
		if (!Holds(Part))
		{
			return FStatus::Errorf("The story has no %s with the id \"%s\".", *T::StaticClass()->GetName(), *Id);
		}
		return Part;
	}

	/** A route whose {id} is a T. */
	template <class T, class THandler>
	void AddPartRoute(const FString& MethodAndPattern, THandler Handler)
	{
		Server.AddRoute(MethodAndPattern,
			[this, Handler](const FWebRequest& Request) -> FWebResponse
			{
				const TResult<T*> Part = Find<T>(Request.GetParameter("id"));
				return Part ? FWebResponse(Handler(*this, **Part, Request)) : FWebResponse::Error(404, Part.GetError());
			});
	}

	template <class THandler>
	void AddRoute(const FString& MethodAndPattern, THandler Handler, const FWebRouteOptions& Options = {})
	{
		Server.AddRoute(
			MethodAndPattern, [this, Handler](const FWebRequest& Request) { return Handler(*this, Request); }, Options);
	}

	/** Sets "graph" and "subject", by which a page finds its way to a part. */
	FWebJson Locate(const UNovelPart& Part, FWebJson Into);

	FWorkspace& Workspace;
	FWebServer Server;
	FDetailsService Details;

	/** The tab that made the last change. */
	FString LastTab;

private:
	FWebResponse Guard(const FWebRequest& Request, const FWebServer::FHandler& Handler);
	FReaderRules MakePreviewRules();

	FReaders Preview;
};

/** One step of the undo history. Name each property before changing it; the step is added as the scope ends. */
class FChange
{
public:
	UE_NONCOPYABLE(FChange)
	FChange(FEditor& InEditor, FString InLabel);
	~FChange();

	void WillChange(UObject& Object, FName Property);

	/** These note only the nodes concerned, since a graph's list can be long. */
	UNovelNode* AddNode(UNovelGraph& Graph, const UClass* Class);
	void RemoveNodes(UNovelGraph& Graph, TFunctionRef<bool(const UNovelNode*)> Goes);
	void MoveNodes(const TMap<UNovelNode*, FIntPoint>& Positions);

private:
	FEditor& Editor;
	FString Label;
	TArray<TPair<UObject*, const FProperty*>> Changed;
	TArray<TFunction<FStatus()>> Undos;
	TArray<TFunction<FStatus()>> Redos;
};

/** The elements of an array in a request's body. */
TResult<TArray<TSharedPtr<FJsonValue>>> GetList(const FWebRequest& Request, const TCHAR* Name);

/** A string, number or boolean in an element, as text. Empty if there is none. */
FString GetMember(const TSharedPtr<FJsonValue>& Element, const TCHAR* Name);

template <class TEnum>
FString NameOf(TEnum Value)
{
	return StaticEnum<TEnum>()->GetNameStringByValue(static_cast<int64>(Value));
}

/** Removes the nodes and exits, and the exits that lead to those nodes. */
void RemoveFromGraph(FChange& Change, UNovelGraph& Graph, const TSet<const UObject*>& Parts);

void AddProjectRoutes(FEditor& Editor);
void AddGraphRoutes(FEditor& Editor);
void AddAssetRoutes(FEditor& Editor);
void AddTextRoutes(FEditor& Editor);
}
