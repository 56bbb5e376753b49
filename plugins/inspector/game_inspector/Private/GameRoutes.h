#pragma once

#include "Inspector.h"

class UEditorEngine;
class UWorld;

namespace ZConstruct::Inspector
{
/** Under -Editor. It exists by the time that any route runs. */
UEditorEngine* GetEditor();

/** The worlds, their outliners and their scenes. */
void AddWorldRoutes(FInspector& Inspector);

/** Opening, saving and playing. */
void AddEditorRoutes(FInspector& Inspector);

/** Placing and deleting actors, with undo. */
void AddActorRoutes(FInspector& Inspector);

/** What the details panel must know of actors, components and worlds. */
void ApplyWorldRules(FDetailsRules& Rules);

/** The world whose map holds the object, or that is the object. */
const UWorld* GetHomeWorld(const UObject* Object);
}
