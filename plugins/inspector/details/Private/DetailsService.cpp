#include "DetailsService.h"

#include "Calls.h"
#include "Choices.h"
#include "Describer.h"
#include "UObject/CoreUObjectDelegates.h"
#include "UObject/GCScopeLock.h"
#include "UObject/StructOnScope.h"

namespace ZConstruct::Details
{
static FWebResponse AnswerEdit(FDetailsService& Service, UObject* Object, const FWebRequest& Request)
{
	FFieldEdit Change{Request.GetField("path"), Request.GetField("value")};
	Request.Json->TryGetStringField("action", Change.Action);
	if (const TSharedPtr<FJsonValue> Value = Request.Json->TryGetField("value");
		Change.Action == "set" && (!Value || Value->Type == EJson::Array || Value->Type == EJson::Object))
	{
		return RefuseField(Change.Path, "It needs a \"value\": a string, a number or a boolean.");
	}
	const TResult<FString> Note = Service.Edit(Object, Change);
	return Note ? FWebResponse(FWebJson::Object({{"note", *Note}})) : RefuseField(Change.Path, Note.GetError());
}

static FWebResponse AnswerChoices(FDetailsService& Service, UObject* Object, const FWebRequest& Request)
{
	const FString Path = Request.GetParameter("path");
	const FString Name = Request.GetParameter("function");
	const TResult<UFunction*> Function =
		Name.IsEmpty() ? static_cast<UFunction*>(nullptr) : FindCallable(Service, Object, Name);
	const TResult<FProperty*> Member = !Function
		? Function.GetStatus()
		: FindMember(*Function ? static_cast<UStruct*>(*Function) : Object->GetClass(), Path);
	if (!Member)
	{
		return Member.GetStatus();
	}
	FStructOnScope Frame(*Function);
	const TResult<TArray<FFieldPlace>> Way = FollowPath(*Function
			? MakeParameterPlace(*Member, Frame.GetStructMemory())
			: MakeMemberPlace(Object, *Member, Member->ContainerPtrToValuePtr<void>(Object), Service.Rules),
		Path);
	if (!Way || !IsReference(Way->Last().Property))
	{
		return Way ? FStatus::Error(Path + " refers to no object or class.") : Way.GetStatus();
	}
	return ListChoices(Service, Way->Last(), Object, Request.GetParameter("filter"));
}
}

FDetailsService::FDetailsService(FWebServer& InServer, FDetailsRules InRules)
	: Rules(MoveTemp(InRules))
	, Server(InServer)
	, CollectionHandle(FCoreUObjectDelegates::GetPostGarbageCollect().AddRaw(this, &FDetailsService::ForgetCollected))
{
	using namespace ZConstruct::Details;
	AddObjectRoute("GET /api/objects/{id}",
		[this](UObject* Object, const FWebRequest& Request)
		{
			const FGCScopeGuard Guard;
			return FDescriber(*this, Request.GetParameter("open")).DescribeObject(Object);
		});
	AddObjectRoute("POST /api/objects/{id}/edit",
		[this](UObject* Object, const FWebRequest& Request) { return AnswerEdit(*this, Object, Request); });
	AddObjectRoute("GET /api/objects/{id}/choices",
		[this](UObject* Object, const FWebRequest& Request) { return AnswerChoices(*this, Object, Request); });
	AddObjectRoute("GET /api/objects/{id}/functions",
		[this](UObject* Object, const FWebRequest&) { return DescribeFunctions(*this, Object); });
	AddObjectRoute("POST /api/objects/{id}/call",
		[this](UObject* Object, const FWebRequest& Request) { return CallFromRequest(*this, Object, Request); });
	Server.AddRoute("GET /api/history", [this](const FWebRequest&) { return DescribeHistory(); });
	Server.AddRoute("POST /api/history/undo", [this](const FWebRequest&) { return RunHistory(true); });
	Server.AddRoute("POST /api/history/redo", [this](const FWebRequest&) { return RunHistory(false); });
}

FDetailsService::~FDetailsService()
{
	FCoreUObjectDelegates::GetPostGarbageCollect().Remove(CollectionHandle);
}

int64 FDetailsService::GetId(const UObject* Object)
{
	int64& Id = IdsByObject.FindOrAdd(Object);
	if (FindById(Id) != Object)
	{
		Id = ++LastId;
		ObjectsById.Add(Id, const_cast<UObject*>(Object));
	}
	return Id;
}

UObject* FDetailsService::FindById(int64 Id) const
{
	return ObjectsById.FindRef(Id).Get();
}

void FDetailsService::ForgetCollected()
{
	for (auto It = ObjectsById.CreateIterator(); It; ++It)
	{
		It.Value().IsValid() ? void() : It.RemoveCurrent();
	}
	for (auto It = IdsByObject.CreateIterator(); It; ++It)
	{
		ObjectsById.Contains(It.Value()) ? void() : It.RemoveCurrent();
	}
}

FWebJson FDetailsService::Summarize(const UObject* Object)
{
	return !IsValid(Object) ? FWebJson()
							: FWebJson::Object({{"id", GetId(Object)}, {"name", GetLabel(Object)},
								  {"class", Object->GetClass()->GetName()}});
}

void FDetailsService::AddObjectRoute(const FString& MethodAndPattern, FObjectHandler Handler)
{
	Server.AddRoute(MethodAndPattern,
		[this, Handler = MoveTemp(Handler)](const FWebRequest& Request)
		{
			int64 Id = 0;
			if (!LexTryParseString(Id, Request.GetParameter("id")) || Id < 1 || Id > LastId)
			{
				return FWebResponse::Error(404, "No object has had the id " + Request.GetParameter("id") + ".");
			}
			UObject* Object = FindById(Id);
			return Object ? Handler(Object, Request)
						  : FWebResponse::Error(410, "The object is gone: it was destroyed or collected.");
		});
}

FWebJson FDetailsService::DescribeHistory() const
{
	const auto Label = [](const FUndoStep* Step) { return Step ? FWebJson(Step->Label) : FWebJson(); };
	return FWebJson::Object({{"undo", Label(History.GetNextUndo())}, {"redo", Label(History.GetNextRedo())}});
}

FWebResponse FDetailsService::RunHistory(bool bUndo)
{
	const FUndoStep* Step = bUndo ? History.GetNextUndo() : History.GetNextRedo();
	const UObject* Subject = Step ? Step->Subject.Get() : nullptr;
	FStatus Status = Subject && Rules.CheckEditable ? Rules.CheckEditable(Subject) : FStatus::Ok();
	Status = !Status ? Status : (bUndo ? History.Undo() : History.Redo());
	return Status ? FWebResponse(DescribeHistory()) : FWebResponse::Error(409, Status.GetError());
}
