#pragma once

#include "UndoHistory.h"
#include "WebServer.h"

class FProperty;

/** One change to one field of an object. docs/inspector-api.md describes paths, actions and values. */
struct FFieldEdit
{
	FString Path;
	FString Value = {};
	FString Action = TEXT("set");
};

/** A property of another object, to be shown at the top of a details panel. */
struct FFeaturedProperty
{
	UObject* Object;
	FName Name;
	FString Label;
};

/** How a program narrows or extends what its details panels do. Each function may be left unset. */
struct FDetailsRules
{
	/** Also shows, read-only, the properties that have no Edit or Visible specifier. */
	bool bShowAllProperties = false;
	bool bAllowCalls = false;

	/** An error makes the object read-only, and is shown as the reason. It also holds back undo and redo. */
	TFunction<FStatus(const UObject* Object)> CheckEditable = {};

	/** Whether a property of Owner may point to Target. The pickers offer nothing else. */
	TFunction<bool(const UObject* Owner, const UObject* Target)> CanRefer = {};

	/** Runs after PostEditChangeProperty, for undo and redo too. */
	TFunction<void(UObject* Object)> OnEdited = {};

	/** Whether undo may take this object for one that had its path and is gone, as when a deletion was undone. */
	TFunction<bool(const UObject* Object)> IsKnownByPath = {};
	TFunction<TArray<FFeaturedProperty>(UObject* Object)> GetFeatured = {};

	/** What the page calls an object, in place of its name. */
	TFunction<FString(const UObject* Object)> GetLabel = {};
};

/**
 * The program's half of the details panel: routes that describe and edit objects from their metadata, with undo.
 *   FDetailsService Details(Server);
 *   const int64 Id = Details.GetId(Hero); // For <DetailsPanel id={...}> in the page.
 * A page reaches only objects that have been given an id, and those that these refer to or could refer to.
 * Game thread only. Destroy it before the object system, and process no requests after that.
 */
class DLLEXPORT FDetailsService
{
public:
	using FObjectHandler = TFunction<FWebResponse(UObject* Object, const FWebRequest& Request)>;

	UE_NONCOPYABLE(FDetailsService)
	explicit FDetailsService(FWebServer& InServer, FDetailsRules InRules = {});
	~FDetailsService();

	/** An id keeps nothing alive, and never comes to mean another object. */
	int64 GetId(const UObject* Object);

	/** Null once the object is garbage or collected. */
	UObject* FindById(int64 Id) const;

	/** Its name, unless the rules have a label for it. */
	FString GetLabel(const UObject* Object) const
	{
		return Rules.GetLabel ? Rules.GetLabel(Object) : Object->GetName();
	}

	/** {"id", "name", "class"}, or null. */
	FWebJson Summarize(const UObject* Object);

	/** A route whose pattern has {id}. It answers 410 for an object that is gone, and 404 for an id never given. */
	void AddObjectRoute(const FString& MethodAndPattern, FObjectHandler Handler);

	/** Edits as the panel does, with an undo step, or fails and changes nothing. The result notes a clamp. */
	TResult<FString> Edit(UObject* Object, const FFieldEdit& Change);

	/** For your own undo steps: returns a function that puts the property back to the value that it has now. */
	TFunction<FStatus()> Remember(UObject* Object, const FProperty* Property);

	FDetailsRules Rules;
	FUndoHistory History;

private:
	FWebResponse RunHistory(bool bUndo);
	FWebJson DescribeHistory() const;
	void ForgetCollected();

	FWebServer& Server;
	TMap<int64, TWeakObjectPtr<UObject>> ObjectsById;
	TMap<const UObject*, int64> IdsByObject;
	int64 LastId = 0;
	FDelegateHandle CollectionHandle;
};
