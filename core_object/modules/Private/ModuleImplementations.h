#pragma once

#include "Modules/ModuleManager.h"

namespace ZConstruct::Detail
{
/** What the module's IMPLEMENT_MODULE made, or null. */
const FModuleImplRegistrar* FindImplementation(FName Name);
}
