#pragma once

#include "Readers.h"

namespace ZConstruct::Novel
{
/** Keeps saved games in the user's data folder. A browser's own storage would not outlast a change of port. */
void AddSlotRoutes(FWebServer& Server, const UNovel& Novel);
}
