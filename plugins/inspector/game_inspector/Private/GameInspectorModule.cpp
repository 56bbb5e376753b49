#include "Editor/EditorEngine.h"
#include "GameRoutes.h"
#include "LaunchEngineLoop.h"
#include "Misc/CoreDelegates.h"
#include "Modules/ModuleManager.h"

DEFINE_LOG_CATEGORY_STATIC(LogInspector, Log, All);

namespace ZConstruct::Inspector
{
/** Does nothing unless the command line has -Inspect or -Editor. */
class FGameInspectorModule : public IModuleInterface
{
public:
	void StartupModule() override
	{
		const FInspectionRequest* Request = FEngineLoop::GetInspectionRequest();
		if (!Request)
		{
			return;
		}
		Inspector = MakeUnique<FInspector>();
		ApplyWorldRules(Inspector->Details.Rules);
		AddWorldRoutes(*Inspector);
		if (Request->bEditor)
		{
			GetMutableDefault<UEngine>()->GameEngine = FSoftClassPath(UEditorEngine::StaticClass());
			AddEditorRoutes(*Inspector);
			AddActorRoutes(*Inspector);
		}
		if (const FStatus Status = Inspector->Start(Request->Port); !Status)
		{
			UE_LOG(LogInspector, Error, "%s. Choose another port, or leave it out.", *Status.GetError());
			RequestEngineExit("-Inspect", 1);
		}
		FCoreDelegates::OnFEngineLoopInitComplete.AddRaw(this, &FGameInspectorModule::OnStarted);
		FCoreDelegates::OnEndFrame.AddRaw(this, &FGameInspectorModule::OnEndFrame);
		FWorldDelegates::OnWorldCleanup.AddRaw(this, &FGameInspectorModule::OnWorldCleanup);
	}

	void ShutdownModule() override
	{
		FCoreDelegates::OnFEngineLoopInitComplete.RemoveAll(this);
		FCoreDelegates::OnEndFrame.RemoveAll(this);
		FWorldDelegates::OnWorldCleanup.RemoveAll(this);
		if (UEditorEngine* Engine = Editor.Get())
		{
			UE_CLOG(
				Engine->bHasUnsavedChanges, LogInspector, Warning, "The edited map had changes that were not saved.");
			Engine->OnPlayChanged.RemoveAll(this);
		}
		EditorHistory.Clear();
		Inspector.Reset();
	}

private:
	void OnStarted()
	{
		Inspector->BootTrace = FEngineLoop::GetInspectionRequest()->BootTrace;
		if (auto* Engine = Cast<UEditorEngine>(GEngine))
		{
			Editor = Engine;
			Engine->OnPlayChanged.AddRaw(this, &FGameInspectorModule::OnPlayChanged);
		}
	}

	void OnEndFrame()
	{
		Inspector->Tick();
		if (UEditorEngine* Engine = Editor.IsExplicitlyNull() ? nullptr : Editor.Get())
		{
			Engine->StopPlayIfGameQuit();
		}
	}

	/** Each play has a history of its own, and the editor's waits for it to end. */
	void OnPlayChanged(bool bPlaying)
	{
		FUndoHistory& History = Inspector->Details.History;
		bPlaying ? void(EditorHistory = std::exchange(History, {})) : void(History = std::exchange(EditorHistory, {}));
	}

	/** A step may hold parts of its subject, and with them the world. */
	void OnWorldCleanup(UWorld* World, bool /*bSessionEnded*/, bool /*bCleanupResources*/)
	{
		Inspector->Details.History.RemoveAll(
			[World](const FUndoStep& Step) { return !Step.Subject.IsValid() || Step.Subject->GetWorld() == World; });
	}

	TUniquePtr<FInspector> Inspector;
	TWeakObjectPtr<UEditorEngine> Editor;
	FUndoHistory EditorHistory;
};
}

IMPLEMENT_MODULE(ZConstruct::Inspector::FGameInspectorModule, GameInspector)
