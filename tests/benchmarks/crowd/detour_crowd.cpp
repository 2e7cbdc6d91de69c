#include "tests/benchmarks/crowd/engines.h"

#ifdef CLEARWAY_HAS_DETOUR

#include "core/geometry/overlay.h"
#include "tests/benchmarks/crowd/convex_cells.h"

#include <DetourCrowd.h>
#include <DetourNavMeshBuilder.h>

#include <stdexcept>

namespace clearway::bench {
namespace {

using Point = std::array<float, 3>;
using Index = unsigned short;

constexpr Index kNone = 0xffff;
constexpr std::size_t kCorners = DT_VERTS_PER_POLYGON;
/// Detour keeps corners as 16-bit multiples of this.
constexpr double kGrain_m = 0.025;
constexpr double kBroadestRadius_m = 0.2;
/// The most that DetourCrowd's corridors hold.
constexpr int kLongestCorridor = 255;

Point toDetour(Vec2 point) {
    return {static_cast<float>(point.x), 0, static_cast<float>(point.y)};
}

void require(bool holds, const std::string& what) {
    if (!holds) {
        throw std::runtime_error("Detour could not " + what);
    }
}

/// For each cell, Detour takes its corners clockwise, and then the cell beyond each edge.
std::vector<Index> linked(const std::vector<std::vector<Index>>& cells) {
    std::vector<Index> table(cells.size() * 2 * kCorners, kNone);
    std::map<std::pair<Index, Index>, std::size_t> placeOfEdge;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        for (std::size_t corner = 0; corner < cells[cell].size(); ++corner) {
            const std::size_t place = cell * 2 * kCorners + corner;
            const Index from = table[place] = cells[cell][corner];
            const Index to = cells[cell][(corner + 1) % cells[cell].size()];
            placeOfEdge[{from, to}] = place;
            if (const auto twin = placeOfEdge.find({to, from}); twin != placeOfEdge.end()) {
                table[place + kCorners] = static_cast<Index>(twin->second / (2 * kCorners));
                table[twin->second + kCorners] = static_cast<Index>(cell);
            }
        }
    }
    return table;
}

/// From the exact ground, since voxels fine enough to keep the gaps between cars would take Recast minutes.
void buildMesh(const Shape& walkable, dtNavMesh& mesh) {
    const Shape ground = snapped(buffered(walkable, -kBroadestRadius_m, Corners::Sharp), kGrain_m);
    const Box extent = bounds(ground);
    std::map<std::array<Index, 3>, Index> numbers;
    std::vector<Index> corners;
    std::vector<std::vector<Index>> cells;
    for (const Ring& ring : convexCells(ground, kCorners)) {
        std::vector<Index>& cell = cells.emplace_back();
        for (const Vec2 corner : ring) {
            const Vec2 grains = (corner - extent.low) / kGrain_m;
            const std::array<Index, 3> place{static_cast<Index>(std::lround(grains.x)), 0,
                                             static_cast<Index>(std::lround(grains.y))};
            const auto [known, isNew] = numbers.emplace(place, static_cast<Index>(numbers.size()));
            if (isNew) {
                corners.insert(corners.end(), place.begin(), place.end());
            }
            cell.insert(cell.begin(), known->second);
        }
    }
    const std::vector<Index> table = linked(cells);
    const std::vector<Index> flags(cells.size(), 1);
    const std::vector<unsigned char> areas(cells.size(), 0);
    const Point low = toDetour(extent.low);
    const Point high = toDetour(extent.high);
    dtNavMeshCreateParams tile{.verts = corners.data(),
                               .vertCount = static_cast<int>(numbers.size()),
                               .polys = table.data(),
                               .polyFlags = flags.data(),
                               .polyAreas = areas.data(),
                               .polyCount = static_cast<int>(cells.size()),
                               .nvp = kCorners,
                               .bmin = {low[0], 0, low[2]},
                               .bmax = {high[0], 1, high[2]},
                               .walkableHeight = 2,
                               .walkableRadius = kBroadestRadius_m,
                               .walkableClimb = 0.5F,
                               .cs = kGrain_m,
                               .ch = kGrain_m,
                               .buildBvTree = true};
    unsigned char* data = nullptr;
    int size = 0;
    require(dtCreateNavMeshData(&tile, &data, &size) && dtStatusSucceed(mesh.init(data, size, DT_TILE_FREE_DATA)),
            "make its mesh");
}

/// As in the crowd tool of Recast's demo.
dtCrowdAgentParams agentFor(const Traits& traits) {
    const auto radius_m = static_cast<float>(traits.radius_m);
    return {.radius = radius_m,
            .height = static_cast<float>(traits.height_m),
            .maxAcceleration = 8,
            .maxSpeed = static_cast<float>(traits.speed_ms),
            .collisionQueryRange = 12 * radius_m,
            .pathOptimizationRange = 30 * radius_m,
            .updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE | DT_CROWD_OPTIMIZE_VIS |
                           DT_CROWD_OPTIMIZE_TOPO};
}

/// The crowd's own queue searches a few routes at each step, and would keep thousands waiting.
void giveCorridor(dtCrowdAgent& agent, Vec2 goal, const dtNavMeshQuery& query, const dtCrowd& crowd) {
    query.findNearestPoly(toDetour(goal).data(), crowd.getQueryHalfExtents(), crowd.getFilter(0), &agent.targetRef,
                          agent.targetPos);
    std::array<dtPolyRef, kLongestCorridor> path{};
    int length = 0;
    const dtStatus status = query.findPath(agent.corridor.getFirstPoly(), agent.targetRef, agent.npos, agent.targetPos,
                                           crowd.getFilter(0), path.data(), &length, kLongestCorridor);
    require(dtStatusSucceed(status) && path.at(length - 1) == agent.targetRef, "find a route");
    agent.corridor.setCorridor(agent.targetPos, path.data(), length);
    agent.targetState = DT_CROWDAGENT_TARGET_VALID;
}

} // namespace

Lap walkInDetourCrowd(Course& course, double duration_s) {
    const std::span<const Person> people = course.scene().people;
    dtNavMesh mesh;
    buildMesh(course.walkable(), mesh);
    dtNavMeshQuery query;
    dtCrowd crowd;
    const auto count = static_cast<int>(people.size());
    require(dtStatusSucceed(query.init(&mesh, 1 << 14)) && crowd.init(count, kBroadestRadius_m, &mesh), "start");
    for (const Person& person : people) {
        const dtCrowdAgentParams body = agentFor(person.traits);
        // Agents slow down before their goal, so it lies a little way into the site.
        const Shape inside = rectangle(course.router().site(*person.site).extent().grown(-2));
        giveCorridor(*crowd.getEditableAgent(crowd.addAgent(toDetour(person.start).data(), &body)),
                     nearestOnOutline(inside, person.start), query, crowd);
    }

    Lap lap{.ends = std::vector<Vec2>(people.size()), .onTheWay_s = std::vector<double>(people.size())};
    for (long step = 0; step < std::lround(duration_s / kStep_s); ++step) {
        lap.time([&] { crowd.update(static_cast<float>(kStep_s), nullptr); });
        for (int index = 0; index < count; ++index) {
            if (const dtCrowdAgent& agent = *crowd.getAgent(index); agent.active) {
                lap.walked_s += kStep_s;
                lap.onTheWay_s[index] += kStep_s;
                lap.ends[index] = {agent.npos[0], agent.npos[2]};
                if (course.router().site(*people[index].site).contains(lap.ends[index])) {
                    crowd.removeAgent(index);
                }
            }
        }
    }
    return lap;
}

} // namespace clearway::bench

#endif
