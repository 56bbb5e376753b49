#include "Inspector.h"

#include "GetInspectorPage.h"
#include "HAL/PlatformProcess.h"
#include "Misc/App.h"
#include "Routes.h"
#include "UObject/GarbageCollection.h"

#include <cstdio>

static FWebJson DescribeBootTrace(const TArray<FBootTraceSpan>& Spans)
{
	FWebJson List = FWebJson::Array();
	for (const FBootTraceSpan& Span : Spans)
	{
		List.Add(FWebJson::Object({{"name", Span.Name}, {"subject", Span.Subject}, {"depth", Span.Depth},
			{"start", Span.StartSeconds - Spans[0].StartSeconds}, {"seconds", Span.EndSeconds - Span.StartSeconds}}));
	}
	return FWebJson::Object({{"spans", List}});
}

FInspector::FInspector()
	: Details(Server, {.bShowAllProperties = true, .bAllowCalls = true})
	, CollectionHandle(FCoreUObjectDelegates::GetPostGarbageCollect().AddRaw(this, &FInspector::RecordCollection))
{
	Server.AddFiles(GetInspectorPage());
	Server.AddRoute("GET /api/",
		[this](const FWebRequest&)
		{
			const FString Project = FApp::GetProjectName();
			return FWebJson::Object(
				{{"program", Project.IsEmpty() ? FString(FPlatformProcess::ExecutableName()) : Project},
					{"frame", static_cast<int64>(GFrameCounter)}, {"routes", Server.GetRoutes()}});
		});
	Server.AddRoute("GET /api/boot", [this](const FWebRequest&) { return DescribeBootTrace(BootTrace); });
	ZConstruct::Inspector::AddTypeRoutes(*this);
	ZConstruct::Inspector::AddObjectRoutes(*this);
	ZConstruct::Inspector::AddMemoryRoutes(*this, Collections);
}

FInspector::~FInspector()
{
	FCoreUObjectDelegates::GetPostGarbageCollect().Remove(CollectionHandle);
}

FStatus FInspector::Start(int32 Port)
{
	const FStatus Status = Server.Start({.Port = Port});
	if (Status)
	{
		std::printf("Inspector: %s\n", *Server.GetLink());
		std::fflush(stdout);
	}
	return Status.WithContext("The inspector cannot start");
}

void FInspector::RecordCollection()
{
	constexpr int32 MaxCollections = 120;
	constexpr int32 MaxClasses = 10;
	if (Collections.Num() == MaxCollections)
	{
		Collections.RemoveAt(0);
	}
	Collections.Add(FGarbageCollector::GetLastStatistics());
	Collections.Last().Classes.SetNum(FMath::Min(Collections.Last().Classes.Num(), MaxClasses));
}

FStatus Inspect(int32 Port)
{
	bool bContinue = false;
	FInspector Inspector;
	Inspector.BootTrace = FBootTrace::IsRecording() ? FBootTrace::Stop() : TArray<FBootTraceSpan>();
	Inspector.Server.AddRoute("POST /api/continue",
		[&bContinue](const FWebRequest&)
		{
			bContinue = true;
			return FStatus::Ok();
		});
	FStatus Status = Inspector.Start(Port);
	while (Status && !bContinue && !IsEngineExitRequested())
	{
		Inspector.Tick(0.05);
	}
	return Status;
}
