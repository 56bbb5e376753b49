#include "ObjectPages.h"
#include "Routes.h"
#include "UObject/ClassByName.h"
#include "UObject/Package.h"
#include "UObject/UObjectHash.h"

namespace ZConstruct::Inspector
{
void FilterObjects(TArray<UObject*>& Objects, const FWebRequest& Request)
{
	TArray<FString> Words;
	Request.GetParameter("filter").ParseIntoArrayWS(Words);
	for (const FString& Word : Words)
	{
		TMap<const UClass*, bool> Classes;
		Objects.RemoveAll(
			[&](const UObject* Object)
			{
				const UClass* Class = Object->GetClass();
				const bool* bKnown = Classes.Find(Class);
				const bool bClassMatches = bKnown ? *bKnown : Classes.Add(Class, Class->GetName().Contains(Word));
				return !bClassMatches && !Object->GetName().Contains(Word);
			});
	}
}

FWebResponse AnswerWithPage(FDetailsService& Details, const TArray<UObject*>& Objects, const FWebRequest& Request,
	TFunctionRef<void(const UObject* Object, FWebJson& Row)> AddToRow)
{
	const TResult<int32> Offset = Request.GetCount("offset", 0, Objects.Num());
	const TResult<int32> Limit = Request.GetCount("limit", 100, 1000);
	if (!Offset || !Limit)
	{
		return Offset ? Limit.GetStatus() : Offset.GetStatus();
	}
	FWebJson Rows = FWebJson::Array();
	for (int32 Index = *Offset; Index < FMath::Min(Objects.Num(), *Offset + *Limit); ++Index)
	{
		FWebJson Row = Details.Summarize(Objects[Index]);
		AddToRow(Objects[Index], Row);
		Rows.Add(Row);
	}
	FWebJson Page = FWebJson::Object({{"total", Objects.Num()}, {"offset", *Offset}, {"objects", Rows}});
	if (int64 Id = 0; LexTryParseString(Id, Request.GetParameter("find")))
	{
		Page.Set("found", Objects.Find(Details.FindById(Id)));
	}
	return Page;
}

static FWebResponse ListObjects(FDetailsService& Details, const FWebRequest& Request)
{
	const FString ClassName = Request.GetParameter("class");
	const TResult<UClass*> Class = ClassName.IsEmpty() ? UObject::StaticClass() : FindClassByName(ClassName);
	if (!Class)
	{
		return Class.GetStatus();
	}
	const bool bAll = Request.GetParameter("all") == "true";
	TArray<UObject*> Objects;
	GetObjectsOfClass(*Class, Objects, true, RF_NoFlags);
	Objects.RemoveAll(
		[bAll](const UObject* It) { return !bAll && (It->IsA<UField>() || It->IsA<UPackage>() || It->IsTemplate()); });
	FilterObjects(Objects, Request);
	return AnswerWithPage(Details, Objects, Request, [](const UObject* Object, FWebJson& Row)
		{ Row.Set("outer", Object->GetOuter() ? Object->GetOuter()->GetName() : ""); });
}

void AddObjectRoutes(FInspector& Inspector)
{
	Inspector.Server.AddRoute("GET /api/objects",
		[&Inspector](const FWebRequest& Request) { return ListObjects(Inspector.Details, Request); });
}
}
