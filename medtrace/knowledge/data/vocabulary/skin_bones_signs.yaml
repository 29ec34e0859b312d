# Model-written; not reviewed by a clinician.
skin_lesion:
  name: Skin lesion
  kind: sign
  background: 0.08
  synonyms: [cutaneous lesion, growth on skin, spots on skin]

macules:
  name: Macules
  kind: sign
  background: 0.015
  hpo: HP:0012733
  parent: skin_lesion
  synonyms: [macular rash, macular lesions, flat spots, macular eruption, flat red spots]

papules:
  name: Papules
  kind: sign
  background: 0.025
  hpo: HP:0200034
  parent: skin_lesion
  synonyms: [papular, red bumps, small raised bumps, itchy bumps, bumpy rash]

maculopapular_rash:
  name: Maculopapular rash
  kind: sign
  background: 0.015
  parent: rash
  synonyms: [maculopapular, morbilliform, macules and papules, measles like rash]

skin_plaques:
  name: Skin plaques
  kind: sign
  background: 0.015
  hpo: HP:0200035
  parent: skin_lesion
  synonyms: [erythematous plaque, raised plaque, scaly plaque, demarcated plaque, pink plaque, violaceous plaque,
    indurated plaque, pruritic plaque, thick scaly plaque, psoriatic plaque, circumscribed plaque]

skin_nodule:
  name: Skin nodule
  kind: sign
  background: 0.012
  hpo: HP:0200036
  parent: skin_lesion
  synonyms: [cutaneous nodule, erythematous nodule, ulcerated nodule, nodular skin lesion, dome shaped nodule,
    pink nodule, violaceous nodule, dermal nodule, papulonodular]

subcutaneous_nodules:
  name: Subcutaneous nodules
  kind: sign
  background: 0.005
  hpo: HP:0001482
  synonyms: [nodules under skin, rheumatoid nodules, nodules elbow, nodules extensor, nodules forearm]

vesicles:
  name: Vesicles
  kind: sign
  background: 0.01
  parent: rash
  synonyms: [vesicular rash, vesicular lesions, vesicular eruption, blisters, papulovesicular, vesiculopustular,
    fluid filled bumps, vesiculobullous]
  unless_after: [seminal, synaptic, secretory, optic, otic, germinal, membrane, presynaptic]

grouped_vesicles:
  name: Grouped vesicles
  kind: sign
  background: 0.003
  parent: vesicles
  synonyms: [clustered vesicles, herpetiform, vesicles erythematous base, clusters of blisters, grouped blisters]

lesions_in_different_stages:
  name: Lesions in different stages
  kind: sign
  background: 0.0008
  parent: rash
  synonyms: [lesions various stages, crops of vesicles, vesicles different stages, dewdrop on rose petal,
    vesicles pustules crusts, lesions varying stages]

skin_bullae:
  name: Skin bullae
  kind: sign
  background: 0.004
  hpo: HP:0008066
  parent: vesicles
  synonyms: [bullous rash, bullous eruption, fluid filled bullae, large blisters, bullous skin lesions, bullous lesions]

tense_bullae:
  name: Tense bullae
  kind: sign
  background: 0.0007
  parent: skin_bullae
  synonyms: [tense blisters, tense vesicles, firm blisters]

flaccid_bullae:
  name: Flaccid bullae
  kind: sign
  background: 0.0008
  parent: skin_bullae
  synonyms: [flaccid blisters, fragile blisters, blisters rupture easily, thin walled blisters]

haemorrhagic_bullae:
  name: Haemorrhagic bullae
  kind: sign
  background: 0.0006
  parent: skin_bullae
  synonyms: [blood filled blisters, purple bullae, violaceous bullae, haemorrhagic blisters, dark bullae,
    purple blisters, dusky blisters]

nikolsky_sign:
  name: Nikolsky sign
  kind: sign
  background: 0.0007
  synonyms: [skin sloughs with pressure, epidermis separates pressure, rubbing causes blister, stroking skin blister,
    skin separates rubbing, lateral pressure sloughing, epidermal separation stroking, Nikolsky]

skin_sloughing:
  name: Skin sloughing
  kind: sign
  background: 0.001
  hpo: HP:0032156
  synonyms: [epidermal detachment, denuded skin, skin peeling sheets, epidermal sloughing, scalded appearance,
    skin slipping off, skin detachment, skin shearing off, skin peeling in sheets]

desquamation:
  name: Desquamation
  kind: sign
  background: 0.004
  hpo: HP:0040189
  synonyms: [peeling skin, desquamating, peeling palms, peeling fingers, exfoliative rash, skin exfoliation,
    peeling soles, peeling rash]

skin_erosions:
  name: Skin erosions
  kind: sign
  background: 0.004
  hpo: HP:0200041
  parent: skin_lesion
  synonyms: [crusted erosions, raw skin, eroded skin, cutaneous erosions, weeping erosions, erosions and blisters]

pustules:
  name: Pustules
  kind: sign
  background: 0.007
  hpo: HP:0200039
  parent: rash
  synonyms: [pustular, pus filled bumps, papulopustular, pimples, pus filled blisters, pus filled spots]

follicular_lesions:
  name: Follicular lesions
  kind: sign
  background: 0.002
  parent: skin_lesion
  synonyms: [follicular papules, follicular pustules, perifollicular pustules, perifollicular papules,
    around hair follicles, folliculocentric]

comedones:
  name: Comedones
  kind: sign
  background: 0.003
  parent: acne
  synonyms: [blackheads, whiteheads, comedonal]

acne:
  name: Acne
  kind: sign
  background: 0.012
  hpo: HP:0001061
  synonyms: [acneiform, facial acne, cystic acne]

skin_scaling:
  name: Scaly skin
  kind: sign
  background: 0.014
  synonyms: [scaly, flaky skin, overlying scale, adherent scale, scaling of lesion, skin flakes, papulosquamous,
    fine white scale, fine scaling rash, fine scaling patches, scaling plaques, scaling patches, scaling papules,
    scaling rash, scaling scalp, flaking scalp, thick white scale, erythema and scaling]
  denials: [nonscaly]

silvery_scale:
  name: Silvery scale
  kind: sign
  background: 0.002
  parent: skin_scaling
  synonyms: [silver scale, silvery plaques, silver white scale, micaceous]

auspitz_sign:
  name: Auspitz sign
  kind: sign
  background: 0.0004
  hpo: HP:6000724
  synonyms: [bleeding when scale removed, Auspitz, scraping pinpoint bleeding, scale pinpoint bleeding,
    scale punctate bleeding]

koebner_phenomenon:
  name: Koebner phenomenon
  kind: sign
  background: 0.0005
  hpo: HP:6000933
  synonyms: [lesions at sites of trauma, isomorphic response, koebnerization, Koebner]

greasy_scale:
  name: Greasy scale
  kind: sign
  background: 0.001
  parent: skin_scaling
  synonyms: [yellow scale, dandruff, cradle cap, oily scale, greasy plaques]

drop_like_lesions:
  name: Drop-like lesions
  kind: sign
  background: 0.0003
  parent: rash
  synonyms: [guttate, teardrop papules, raindrop papules, droplike papules, drop like papules]

crusting:
  name: Crusting
  kind: sign
  background: 0.007
  synonyms: [scabs, scabbed, crusty]
  unless_after: [pizza, bread, pie, nasal, eyelid, eye]

honey_crusts:
  name: Honey-coloured crusts
  kind: sign
  background: 0.001
  parent: crusting
  synonyms: [golden crust, yellow crust, honey crust, amber crust]

weeping_skin:
  name: Weeping skin
  kind: sign
  background: 0.003
  synonyms: [oozing rash, weeping rash, weeping lesions, oozing lesions, weeping vesicles, oozing vesicles]

eczematous_rash:
  name: Eczematous rash
  kind: sign
  background: 0.008
  parent: rash
  synonyms: [eczematous, eczematoid, dry itchy patches, eczema like rash]

lichenification:
  name: Lichenification
  kind: sign
  background: 0.002
  hpo: HP:0100725
  synonyms: [lichenified, accentuated skin markings, leathery skin, exaggerated skin lines]

excoriations:
  name: Excoriations
  kind: sign
  background: 0.006
  synonyms: [excoriated, scratch marks]

dry_skin:
  name: Dry skin
  kind: sign
  background: 0.02
  hpo: HP:0000958
  synonyms: [xerosis, xerotic, xeroderma, dry rough skin]
  denials: [skin warm and dry, skin warm dry intact]

fish_like_scale:
  name: Fish-like scale
  kind: sign
  background: 0.0003
  parent: skin_scaling
  synonyms: [ichthyosis, polygonal scales, plate like scales, fish scale, ichthyotic]

skin_fissures:
  name: Skin fissures
  kind: sign
  background: 0.002
  hpo: HP:0031057
  synonyms: [cracked skin, fissured skin, chapped hands, chapped skin, cracked heels, fissured plaques,
    scaling and fissuring]

skin_erythema:
  name: Skin redness
  kind: sign
  background: 0.06
  synonyms: [erythema, erythematous skin, area of redness, erythematous area, erythematous patch, erythematous rash,
    leg redness, overlying redness, surrounding redness]
  unless_after: [pharyngeal, oropharyngeal, tonsillar, conjunctival, mucosal, throat, eye, antral, gastric, membrane,
    scleral, vaginal, cervical, nasal, gingival]

local_warmth:
  name: Warm to touch
  kind: sign
  background: 0.02
  synonyms: [hot to touch, warm erythematous, warm swollen, red and warm, increased local warmth, area of warmth,
    overlying warmth, warmth and tenderness, calor, local warmth]

spreading_erythema:
  name: Spreading or ill-defined erythema
  kind: sign
  background: 0.004
  parent: skin_erythema
  synonyms: [expanding redness, poorly demarcated erythema, ill defined erythema, erythema indistinct borders, erythema
    indistinct margins, spreading erythema, advancing erythema, red patch spreading, redness creeping]

raised_demarcated_erythema:
  name: "Raised, sharply demarcated erythema"
  kind: sign
  background: 0.0007
  parent: skin_erythema
  synonyms: [fiery red plaque, raised erythema sharp border, well demarcated raised erythematous]

well_demarcated_lesion:
  name: Well-demarcated skin lesion
  kind: sign
  background: 0.008
  parent: skin_lesion
  synonyms: [well demarcated plaques, well demarcated patches, well defined plaques, well demarcated erythematous,
    sharply demarcated plaques, sharply demarcated patches, sharply demarcated erythema, sharply demarcated rash,
    well demarcated rash]

red_streaks:
  name: Red streaks on the skin
  kind: sign
  background: 0.0007
  synonyms: [lymphangitic streaking, red line extending, lymphatic streaking, streaking up arm, streaking up leg,
    proximal streaking, erythematous streaking]

skin_induration:
  name: Induration
  kind: sign
  background: 0.006
  hpo: HP:0030053
  synonyms: [indurated]
  unless_after: [mm]

fluctuant_swelling:
  name: Fluctuant swelling
  kind: sign
  background: 0.004
  synonyms: [fluctuant, fluctuance, pus collection, skin boil, painful boil]
  denials: [nonfluctuant]

purulent_skin_drainage:
  name: Purulent drainage
  kind: sign
  background: 0.006
  synonyms: [draining pus, wound pus, purulent wound, oozing pus, pus expressed, pus coming out,
    purulence from incision]
  unless_after: [nasal, ear, eye, postnasal, vaginal, urethral, sinus]

sinus_tracts:
  name: Sinus tracts
  kind: sign
  background: 0.0012
  synonyms: [draining tract, skin tunnels, draining sinus tract, discharging sinus]

soft_tissue_crepitus:
  name: Soft tissue crepitus or gas
  kind: sign
  background: 0.0007
  synonyms: [crepitus skin, gas in soft tissue, subcutaneous gas, wound crepitus, gas in muscle, air in soft tissue,
    gas fascial planes, crepitus leg, crepitus thigh, soft tissue crepitus, crackling under the skin,
    gas in the soft tissues, soft tissue gas]

skin_necrosis:
  name: Skin necrosis
  kind: sign
  background: 0.002
  hpo: HP:0033126
  synonyms: [necrotic skin, gangrenous skin, necrotic wound, blackened skin, necrotic ulcer, cutaneous necrosis,
    skin turned black]

eschar:
  name: Eschar
  kind: sign
  background: 0.0008
  hpo: HP:6000793
  synonyms: [black scab, black crust, tache noire]

skin_ulcer:
  name: Skin ulcer
  kind: sign
  background: 0.008
  hpo: HP:0200042
  parent: skin_lesion
  synonyms: [cutaneous ulcer, open sore, ulcerated nodule skin, ulcerated skin lesion, weeping ulcer,
    scaly ulcerated plaque, papule central ulceration, nodule central ulceration]

leg_ulcer:
  name: Leg ulcer
  kind: sign
  background: 0.004
  parent: skin_ulcer
  synonyms: [shin ulcer, ankle ulcer, ulcer malleolus, lower extremity ulcer, calf ulcer, stasis ulcer]

sacral_ulcer:
  name: Ulcer over a pressure point
  kind: sign
  background: 0.001
  parent: skin_ulcer
  synonyms: [sacral ulcer, ulcer sacrum, ulcer bony prominence, ulcer ischial, sacral wound, ulcer coccyx, bed sore,
    ulcer over trochanter]

undermined_ulcer:
  name: Undermined or violaceous border
  kind: sign
  background: 0.0003
  parent: skin_ulcer
  synonyms: [undermined border, violaceous border, undermined edges, purple border, undermined ulcer]

digital_ulcers:
  name: Digital ulcers
  kind: sign
  background: 0.0006
  hpo: HP:0031917
  synonyms: [fingertip ulcers, digital pitting, fingertip pitting, finger ulcers, ulcerations fingertips]

pathergy:
  name: Pathergy
  kind: sign
  background: 0.0003
  synonyms: [pustule at needle site, pustule venipuncture site, ulcer after minor trauma]

target_lesions:
  name: Target lesions
  kind: sign
  background: 0.0008
  parent: rash
  synonyms: [targetoid, iris lesions, dusky center, concentric rings skin, target shaped lesions, target like lesions,
    target rash]

annular_lesion:
  name: Annular lesion
  kind: sign
  background: 0.003
  parent: skin_lesion
  synonyms: [ring shaped rash, annular plaque, annular patch, annular rash, ring shaped lesion, circular rash,
    ring like lesion, rash central clearing, lesion central clearing, plaque central clearing, patch central clearing,
    border central clearing]

scaly_border:
  name: Raised scaly border
  kind: sign
  background: 0.001
  parent: skin_scaling
  synonyms: [scaly border, scaling edge, peripheral scale, advancing scaly edge]

erythema_migrans:
  name: Erythema migrans
  kind: sign
  background: 0.0005
  hpo: HP:0031180
  parent: annular_lesion
  synonyms: [bull's eye rash, bullseye rash, expanding annular, expanding circular rash]

erythema_marginatum:
  name: Erythema marginatum
  kind: sign
  background: 0.0002
  hpo: HP:6001012
  parent: annular_lesion
  synonyms: [serpiginous pink rings]

serpiginous_track:
  name: Serpiginous track
  kind: sign
  background: 0.0003
  parent: rash
  synonyms: [snake like track, creeping eruption, winding track, serpiginous rash, serpiginous eruption,
    serpiginous tract, serpiginous lesion]

coin_shaped_lesions:
  name: Coin-shaped lesions
  kind: sign
  background: 0.0005
  parent: rash
  synonyms: [nummular, round scaly plaques, coin shaped plaques, coin shaped patches, coin shaped rash]

herald_patch:
  name: Herald patch
  kind: sign
  background: 0.0003
  parent: rash
  synonyms: [mother patch, initial large patch, single patch preceded, larger patch preceded]

christmas_tree_pattern:
  name: Oval patches or Christmas tree pattern
  kind: sign
  background: 0.0003
  parent: rash
  synonyms: [along cleavage lines, oval scaly patches, along skin tension lines, fir tree pattern, Langer lines,
    Christmas tree pattern, Christmas tree distribution, oval salmon patches, oval salmon plaques, oval salmon macules]

purple_polygonal_papules:
  name: Purple or polygonal papules
  kind: sign
  background: 0.0004
  parent: papules
  synonyms: [violaceous papules, flat topped papules, polygonal papules, purple papules, purple polygonal papules]

wickham_striae:
  name: Wickham striae
  kind: sign
  background: 0.0003
  synonyms: [lacy white lines, white reticular lines, lacy white pattern, white lacy, reticulated white]

umbilicated_papules:
  name: Umbilicated papules
  kind: sign
  background: 0.0005
  parent: papules
  synonyms: [umbilicated, central umbilication, papules central depression, papules central dimple,
    bumps central dimple]

verrucous_lesion:
  name: Warty lesion
  kind: sign
  background: 0.002
  parent: skin_lesion
  synonyms: [verrucous, wart like, warty, cauliflower like, rough papule, hyperkeratotic papule]

black_dots_in_lesion:
  name: Thrombosed capillaries
  kind: sign
  background: 0.0003
  synonyms: [pinpoint black dots, black specks lesion, wart black dots]

burrows:
  name: Burrows
  kind: sign
  background: 0.0004
  synonyms: [linear tracks skin, wavy lines skin, wiggly lines]

linear_lesions:
  name: Lesions in a line
  kind: sign
  background: 0.0015
  parent: rash
  synonyms: [linear vesicles, linear rash, papules in row, bites in row, lesions linear distribution,
    rash linear pattern, linearly arranged papules, linearly arranged vesicles, linear streaks vesicles]

lice_or_nits:
  name: Lice or nits
  kind: sign
  background: 0.0003
  synonyms: [nits, lice, louse, eggs hair shafts, white specks hair]

satellite_lesions:
  name: Satellite lesions
  kind: sign
  background: 0.0006
  parent: rash
  synonyms: [satellite pustules, satellite papules]

skin_maceration:
  name: Maceration
  kind: sign
  background: 0.001
  hpo: HP:0032007
  synonyms: [macerated]

erythroderma:
  name: Erythroderma
  kind: sign
  background: 0.001
  hpo: HP:0001019
  parent: rash
  synonyms: [generalized erythema, sunburn like rash, diffuse macular erythroderma, erythrodermic,
    diffuse skin erythema, erythema entire body]

sandpaper_rash:
  name: Sandpaper rash
  kind: sign
  background: 0.0006
  parent: rash
  synonyms: [scarlatiniform, sandpaper like rash, sandpaper texture, skin like sandpaper]

slapped_cheek_rash:
  name: Slapped cheek rash
  kind: sign
  background: 0.0004
  parent: facial_rash
  synonyms: [slapped cheek, bright red cheeks, bright red rash cheeks]

lacy_rash:
  name: Lacy rash
  kind: sign
  background: 0.0004
  parent: rash
  synonyms: [reticular rash, lace like rash, reticulated rash]

evanescent_rash:
  name: Evanescent or salmon rash
  kind: sign
  background: 0.0004
  parent: rash
  synonyms: [salmon coloured rash, salmon pink rash, rash with fever spikes, transient pink rash, evanescent rash,
    evanescent macules]

dermographism:
  name: Dermographism
  kind: sign
  background: 0.0004
  hpo: HP:0011971
  synonyms: [dermatographism, wheal after stroking]

darier_sign:
  name: Darier sign
  kind: sign
  background: 0.0002
  hpo: HP:0025081
  synonyms: [lesion urticates rubbed, urticaria pigmentosa]

blanching_rash:
  name: Blanching rash
  kind: sign
  background: 0.004
  parent: rash
  synonyms: [blanchable, blanches with pressure, blanching macules, blanching erythema]

palpable_purpura:
  name: Palpable purpura
  kind: sign
  background: 0.0012
  hpo: HP:0031363
  parent: rash
  synonyms: [raised purpura, purpuric papules, nonblanching papules, palpable purpuric, raised nonblanching,
    palpable nonblanching, non blanching papules, palpable petechiae]

livedo_reticularis:
  name: Livedo reticularis
  kind: sign
  background: 0.001
  hpo: HP:0033505
  synonyms: [livedo, net like discoloration, lacy purple mottling, reticular purplish, reticulated violaceous, livedoid,
    net like mottling]

telangiectasia:
  name: Telangiectasia
  kind: sign
  background: 0.003
  hpo: HP:0001009
  synonyms: [telangiectatic, telangiectases, dilated superficial vessels, visible small blood vessels, spider veins,
    broken capillaries]

malar_rash:
  name: Malar rash
  kind: sign
  background: 0.0015
  hpo: HP:0025300
  parent: facial_rash
  synonyms: [butterfly rash, rash cheeks nose, sparing nasolabial folds, malar erythema, rash nasal bridge,
    butterfly distribution]

central_facial_erythema:
  name: Redness of the cheeks and nose
  kind: sign
  background: 0.001
  parent: facial_rash
  synonyms: [centrofacial, central facial erythema, persistent facial redness, redness nose chin]

rhinophyma:
  name: Rhinophyma
  kind: sign
  background: 0.0002
  synonyms: [bulbous nose, thickened nose skin]

discoid_lesions:
  name: Discoid lesions
  kind: sign
  background: 0.0004
  parent: skin_plaques
  synonyms: [discoid rash, discoid plaques, follicular plugging, plaques central scarring, plaques central atrophy]

heliotrope_rash:
  name: Heliotrope rash
  kind: sign
  background: 0.0003
  hpo: HP:0040324
  parent: facial_rash
  synonyms: [heliotrope, violaceous eyelids, purple eyelids, violaceous periorbital, rash upper eyelids,
    purple rash around eyes, lilac eyelids, violaceous rash eyes]

gottron_papules:
  name: Gottron papules
  kind: sign
  background: 0.0003
  hpo: HP:0025508
  parent: rash
  synonyms: [Gottron, papules knuckles, rash knuckles, papules metacarpophalangeal, papules interphalangeal,
    plaques knuckles]

shawl_sign:
  name: Shawl sign
  kind: sign
  background: 0.0002
  hpo: HP:0025535
  parent: rash
  synonyms: [V sign rash, shawl distribution, violaceous rash shoulders, shawl like rash]

mechanic_hands:
  name: Mechanic's hands
  kind: sign
  background: 0.0002
  hpo: HP:6001013
  synonyms: [fissured hyperkeratotic fingers]

skin_thickening:
  name: Skin thickening
  kind: sign
  background: 0.0015
  synonyms: [tight skin, taut skin, skin tightening, hardened skin, sclerotic skin, hidebound, shiny thick skin]

sclerodactyly:
  name: Sclerodactyly
  kind: sign
  background: 0.0005
  hpo: HP:0011838
  parent: skin_thickening
  synonyms: [tight skin fingers, thickened skin fingers, shiny fingers, taut skin hands, thickened skin hands,
    waxy fingers]

puffy_fingers:
  name: Puffy hands or fingers
  kind: sign
  background: 0.003
  synonyms: [puffy hands, swollen hands, puffy fingers]

microstomia:
  name: Microstomia
  kind: sign
  background: 0.0002
  hpo: HP:0000160
  synonyms: [small mouth opening, perioral furrows, tight skin face, reduced oral aperture]

calcinosis_cutis:
  name: Calcinosis cutis
  kind: sign
  background: 0.0003
  hpo: HP:0025520
  synonyms: [calcinosis, calcium deposits skin, subcutaneous calcification, hard white nodules fingers]
  unless_after: [tumoral, tumoural]

abnormal_nailfold_capillaries:
  name: Abnormal nailfold capillaries
  kind: sign
  background: 0.0004
  synonyms: [dilated nailfold capillaries, periungual telangiectasia, capillary dropout, periungual erythema]

sclerotic_plaque:
  name: Sclerotic plaque
  kind: sign
  background: 0.0002
  parent: skin_plaques
  synonyms: [ivory plaque, lilac ring, en coup de sabre, firm shiny plaque]

yellow_atrophic_plaque:
  name: Yellow atrophic plaque
  kind: sign
  background: 0.0002
  parent: skin_plaques
  synonyms: [yellow brown plaque, waxy atrophic center, atrophic plaque shin]

skin_atrophy:
  name: Skin atrophy
  kind: sign
  background: 0.003
  hpo: HP:0004334
  synonyms: [thin skin, atrophic skin, fragile skin, skin fragility, paper thin skin]

skin_scarring:
  name: Skin scarring
  kind: sign
  background: 0.004
  synonyms: [pitted scars, rope like scars, acne scars, lesions heal with scarring]

overgrown_scar:
  name: Overgrown scar
  kind: sign
  background: 0.0003
  synonyms: [raised scar, beyond original wound, thick scar, growth piercing site, scar beyond wound, keloidal]

hyperpigmentation:
  name: Hyperpigmentation
  kind: sign
  background: 0.007
  synonyms: [hyperpigmented, brown patches, increased pigmentation, dark skin patches, darkened patches]

hypopigmentation:
  name: Hypopigmentation
  kind: sign
  background: 0.003
  hpo: HP:0001010
  synonyms: [hypopigmented, light patches skin, pale patches, lighter spots, patches not tan, lighter patches,
    light coloured patches]

depigmented_patches:
  name: Depigmented patches
  kind: sign
  background: 0.001
  parent: hypopigmentation
  synonyms: [depigmented, depigmentation, chalk white, milky white patches, white patches skin, loss of pigment]

acanthosis_nigricans:
  name: Acanthosis nigricans
  kind: sign
  background: 0.002
  hpo: HP:0000956
  parent: hyperpigmentation
  synonyms: [velvety plaques, velvety hyperpigmented, velvety thickening, dark velvety, hyperpigmented neck axillae,
    velvety patches]

skin_tags:
  name: Skin tags
  kind: sign
  background: 0.002
  hpo: HP:0010609
  synonyms: [acrochordons, pedunculated papules]

cafe_au_lait_spots:
  name: Cafe au lait spots
  kind: sign
  background: 0.001
  hpo: HP:0000957
  synonyms: [cafe au lait, coffee coloured spots, flat brown birthmarks, light brown birthmarks]

axillary_freckling:
  name: Axillary freckling
  kind: sign
  background: 0.0003
  hpo: HP:0000997
  synonyms: [inguinal freckling, freckles armpit, freckles axilla, Crowe sign]

neurofibromas:
  name: Neurofibromas
  kind: sign
  background: 0.0003
  hpo: HP:0001067
  parent: skin_nodule
  synonyms: [soft fleshy nodules, buttonhole sign]

ash_leaf_spots:
  name: Ash leaf spots
  kind: sign
  background: 0.0003
  hpo: HP:0030679
  parent: hypopigmentation
  synonyms: [ash leaf, hypomelanotic macules]

facial_angiofibromas:
  name: Angiofibromas or shagreen patch
  kind: sign
  background: 0.0002
  hpo: HP:0009720
  synonyms: [adenoma sebaceum, angiofibromas, shagreen patch, periungual fibroma, facial angiofibromas]
  unless_after: [nasopharyngeal, juvenile]

port_wine_stain:
  name: Port-wine stain
  kind: sign
  background: 0.0004
  hpo: HP:0001052
  synonyms: [naevus flammeus, purple birthmark, capillary malformation]

xanthomas:
  name: Xanthomas
  kind: sign
  background: 0.001
  hpo: HP:0001114
  synonyms: [yellow papules, yellow nodules tendons, xanthomata]

pigmented_lesion:
  name: Pigmented lesion
  kind: sign
  background: 0.006
  parent: skin_lesion
  synonyms: [mole, naevus, brown papule, black lesion, brown lesion, pigmented macule, black nodule, pigmented papule,
    brown macule, pigmented nodule, black macule, dark spot skin, nevi, naevi]
  unless_after: [hydatidiform, complete, partial, invasive, per]

irregular_pigmented_lesion:
  name: Irregular pigmented lesion
  kind: sign
  background: 0.0008
  parent: pigmented_lesion
  synonyms: [colour variation, uneven pigmentation, asymmetric mole, mole irregular, macule irregular borders,
    variegated pigmentation, variegated colour, shades brown black, brown lesion irregular, black lesion irregular,
    asymmetric pigmented]

uniform_pigmented_lesion:
  name: Uniform pigmented lesion
  kind: sign
  background: 0.0008
  parent: pigmented_lesion
  synonyms: [evenly pigmented, symmetric mole, uniformly brown, mole regular borders, mole uniform colour,
    uniform pigmentation]

pearly_papule:
  name: Pearly papule
  kind: sign
  background: 0.0007
  parent: skin_lesion
  synonyms: [translucent papule, translucent nodule, shiny nodule, waxy nodule, pearly nodule, pearly lesion,
    pearly border, pearly bump]

rolled_border:
  name: Rolled border
  kind: sign
  background: 0.0004
  synonyms: [rolled edges, rodent ulcer, rolled margins]

keratotic_nodule:
  name: Keratotic nodule or plaque
  kind: sign
  background: 0.0007
  parent: skin_lesion
  synonyms: [hyperkeratotic nodule, scaly nodule, cutaneous horn, crusted nodule, hyperkeratotic plaque,
    keratotic nodule]

keratin_crater:
  name: Keratin-filled crater
  kind: sign
  background: 0.0002
  parent: skin_nodule
  synonyms: [central keratin plug, crateriform, keratotic plug, nodule central crater, volcano like nodule]

rough_scaly_spots:
  name: Rough scaly spots
  kind: sign
  background: 0.0007
  parent: skin_scaling
  synonyms: [gritty papules, rough scaly papules, rough scaly patch, rough scaly macules, sandpaper like papules,
    sandpaper like lesions, rough patches scalp]

stuck_on_lesion:
  name: Waxy or stuck-on lesion
  kind: sign
  background: 0.0005
  parent: skin_lesion
  synonyms: [stuck on appearance, waxy brown, greasy brown papule, waxy plaque, waxy papules, pasted on appearance]

dimple_sign:
  name: Dimple sign
  kind: sign
  background: 0.0002
  synonyms: [dimples when pinched, dimples lateral compression, retracts when squeezed, Fitzpatrick sign]

central_punctum:
  name: Central punctum or cheesy contents
  kind: sign
  background: 0.0005
  synonyms: [punctum skin, central pore, keratinous material, central punctum, expresses cheesy material]

soft_mobile_lump:
  name: Soft mobile lump
  kind: sign
  background: 0.001
  parent: soft_tissue_mass
  synonyms: [soft mobile mass, rubbery subcutaneous mass, doughy mass, soft subcutaneous mass, slippage sign,
    soft mobile nodule]

soft_tissue_mass:
  name: Soft tissue mass
  kind: sign
  background: 0.004
  synonyms: [subcutaneous mass, lump under skin, thigh mass, arm mass, leg mass, forearm mass, thigh lump,
    intramuscular mass, subcutaneous lump, calf mass, lump on arm, lump on leg]

red_vascular_papule:
  name: Red vascular papule
  kind: sign
  background: 0.001
  parent: skin_lesion
  synonyms: [bright red papule, cherry red papule, bright red nodule, vascular papule, red dome shaped papule,
    pedunculated red papule, pedunculated red nodule]

strawberry_lesion:
  name: Strawberry lesion
  kind: sign
  background: 0.0003
  parent: skin_lesion
  synonyms: [strawberry mark, red birthmark, red compressible lesion, raised red lobulated, strawberry birthmark]

violaceous_lesions:
  name: Violaceous lesions
  kind: sign
  background: 0.001
  parent: skin_lesion
  synonyms: [purple plaques, purple nodules, violaceous macules, purplish lesions, purple lesions, violaceous patches,
    bruise like lesion, reddish purple plaques, reddish purple nodules, reddish purple macules, reddish purple lesions]

facial_rash:
  name: Rash or lesions on the face
  kind: sign
  background: 0.012
  parent: rash
  synonyms: [facial rash, lesions face, rash cheeks, papules face, rash forehead, pustules face, macules face,
    patches face, papules cheeks, patches cheeks, facial eruption]

face_lesion_site:
  name: Lesion on the face or ear
  kind: sign
  background: 0.003
  parent: skin_lesion
  synonyms: [lesion nose, nodule nose, papule nose, lesion temple, lesion cheek, lesion forehead, nodule cheek,
    lesion lower lip, ulcer lower lip, nodule face, lesion pinna, lesion helix]

perioral_rash:
  name: Perioral rash
  kind: sign
  background: 0.002
  parent: facial_rash
  synonyms: [rash around mouth, lesions around mouth, papules around mouth, perioral papules, perioral crusting,
    sores around mouth, lesions around nose, perioral lesions]

lip_vesicles:
  name: Blisters or sores on the lip
  kind: sign
  background: 0.001
  parent: vesicles
  synonyms: [blisters lip, vermilion border vesicles, lip sore, crusted lip lesion, lip vesicles]

scalp_rash:
  name: Scalp rash or itch
  kind: sign
  background: 0.005
  parent: rash
  synonyms: [scalp scaling, scalp plaques, itchy scalp, scalp lesion, scaly scalp, scalp patch, scalp rash, flaky scalp]

seborrhoeic_distribution:
  name: Rash in eyebrows and nasal folds
  kind: sign
  background: 0.0006
  parent: facial_rash
  synonyms: [scaling eyebrows, scaling nasolabial folds, scaling behind ears, plaques nasolabial]

truncal_rash:
  name: Rash on the trunk
  kind: sign
  background: 0.02
  parent: rash
  synonyms: [rash chest, rash back, rash abdomen, rash torso, lesions trunk, macules trunk, papules trunk,
    patches trunk, patches back, lesions back, plaques trunk, macules back, skin lesions chest, papules chest,
    papules abdomen]

flexural_rash:
  name: Flexural rash
  kind: sign
  background: 0.002
  parent: rash
  synonyms: [antecubital fossae rash, flexural, rash behind knees, patches antecubital, plaques antecubital,
    rash flexor, plaques flexor, papules flexor, patches flexor, lesions flexor, rash elbow creases, rash popliteal,
    patches popliteal, antecubital popliteal fossae]

extensor_rash:
  name: Extensor rash
  kind: sign
  background: 0.003
  parent: rash
  synonyms: [plaques elbows, rash elbows, plaques knees, vesicles elbows, lesions elbows, rash knees, plaques extensor,
    papules extensor, lesions extensor, vesicles extensor, patches extensor, scales extensor]

intertriginous_rash:
  name: Rash in skin folds
  kind: sign
  background: 0.002
  parent: rash
  synonyms: [intertriginous, rash axilla, rash under breasts, inframammary rash, rash armpit, plaques axillae,
    patches axillae]

groin_rash:
  name: Groin rash
  kind: sign
  background: 0.002
  parent: rash
  synonyms: [rash inner thighs, inguinal rash, itchy groin, plaque groin, rash inguinal folds, patches groin]

nappy_rash:
  name: Rash in the nappy area
  kind: sign
  background: 0.001
  parent: rash
  synonyms: [diaper rash, nappy rash, erythema diaper area, plaques diaper area]

axillary_groin_nodules:
  name: Nodules in the axillae or groin
  kind: sign
  background: 0.0005
  parent: skin_nodule
  synonyms: [axillary abscesses, axillary nodules, boils armpit, painful lumps armpit, nodules groin, nodules axillae,
    recurrent boils groin]

palm_sole_rash:
  name: Rash on palms or soles
  kind: sign
  background: 0.004
  parent: rash
  synonyms: [rash palms, rash soles, lesions palms, macules palms, papules palms, including palms soles,
    involving palms soles, lesions soles, palmoplantar rash, palmoplantar pustules, vesicles soles, macules soles,
    papules soles]
  denials: [sparing palms, spares palms, palms soles spared]

hand_rash:
  name: Rash on the hands
  kind: sign
  background: 0.006
  parent: rash
  synonyms: [rash fingers, lesions hands, rash wrists, papules wrists, vesicles hands, blisters hands, vesicles fingers,
    lesions wrists, papules hands]

deep_hand_vesicles:
  name: Tapioca-like vesicles
  kind: sign
  background: 0.0002
  parent: vesicles
  synonyms: [deep seated vesicles, vesicles sides fingers, tapioca like, tapioca pudding appearance]

web_space_rash:
  name: Web space rash
  kind: sign
  background: 0.001
  parent: rash
  synonyms: [interdigital rash, interdigital maceration, interdigital scaling, interdigital papules, interdigital
    lesions, interdigital burrows, rash between fingers, rash between toes, itching between toes, itching between
    fingers, scaling between toes, maceration between toes, papules between fingers, papules web spaces, burrows web
    spaces, burrows finger webs, lesions web spaces, papules finger webs, maceration toe webs, bumps between fingers]

foot_rash:
  name: Rash on the feet
  kind: sign
  background: 0.003
  parent: rash
  synonyms: [scaling feet, moccasin distribution, scaling soles, lesions feet, itchy scaly feet]

leg_rash:
  name: Rash on the legs or buttocks
  kind: sign
  background: 0.012
  parent: rash
  synonyms: [rash lower extremities, rash shins, lesions legs, rash buttocks, purpura legs, purpura buttocks,
    lesions shins, rash ankles, lesions lower extremities, rash thighs, lesions buttocks, purpura lower extremities,
    rash legs, rash calves]

sun_exposed_distribution:
  name: Sun-exposed distribution
  kind: sign
  background: 0.002
  synonyms: [sun exposed areas, photodistributed, sun exposed skin, photo exposed]

generalised_rash:
  name: Generalised rash
  kind: sign
  background: 0.008
  parent: rash
  synonyms: [diffuse rash, widespread rash, rash entire body, rash all over, whole body rash, disseminated rash,
    rash head to toe]

punched_out_erosions:
  name: Punched-out erosions
  kind: sign
  background: 0.0002
  parent: skin_erosions
  synonyms: [monomorphic vesicles, monomorphic erosions, punched out lesions skin, umbilicated vesicles]

patchy_hair_loss:
  name: Patchy hair loss
  kind: sign
  background: 0.0015
  parent: hair_loss
  synonyms: [bald patch, bald spot, patch alopecia, patches hair loss, circular hair loss, patchy alopecia,
    area of alopecia, hairless patch]

exclamation_mark_hairs:
  name: Exclamation mark hairs
  kind: sign
  background: 0.0002
  synonyms: [exclamation point hairs, hairs tapered base]

patterned_hair_loss:
  name: Patterned hair loss
  kind: sign
  background: 0.0007
  parent: hair_loss
  synonyms: [receding hairline, vertex thinning, bitemporal recession, widening part, thinning crown, frontal balding,
    hair miniaturization]

broken_hairs:
  name: Broken hairs
  kind: sign
  background: 0.0005
  synonyms: [black dots scalp, broken hair shafts]

scarring_alopecia:
  name: Scarring alopecia
  kind: sign
  background: 0.0003
  parent: hair_loss
  synonyms: [cicatricial alopecia, loss follicular openings]

kerion:
  name: Kerion
  kind: sign
  background: 0.0002
  hpo: HP:6000424
  parent: scalp_rash
  synonyms: [boggy scalp, boggy plaque]

nail_changes:
  name: Nail changes
  kind: sign
  background: 0.004
  synonyms: [nail dystrophy, dystrophic nails, brittle nails, ridged nails, abnormal nails, onychodystrophy]
  denials: [nails normal]

nail_pitting:
  name: Nail pitting
  kind: sign
  background: 0.001
  hpo: HP:0001803
  parent: nail_changes
  synonyms: [pitted nails, pitting fingernails, depressions nails]

onycholysis:
  name: Onycholysis
  kind: sign
  background: 0.001
  hpo: HP:0001806
  parent: nail_changes
  synonyms: [nail separation, nail lifting, nail detached]

thick_discoloured_nails:
  name: Thick or discoloured nails
  kind: sign
  background: 0.002
  parent: nail_changes
  synonyms: [thickened nails, thickened toenails, yellow nails, yellow toenails, subungual debris,
    subungual hyperkeratosis, discolored toenails, crumbling nails, discoloured nails]

nail_fold_swelling:
  name: Nail fold swelling
  kind: sign
  background: 0.0005
  synonyms: [nail fold erythema, pus nail fold, swelling around nail, tender nail fold, periungual swelling, hangnail,
    swollen beside the nail, pus at side of nail]

subungual_lesion:
  name: Subungual lesion
  kind: sign
  background: 0.0003
  synonyms: [subungual nodule, lesion under nail, melanonychia, dark streak nail, bluish spot under nail, subungual
    mass, nail has gone black, nail gone purple, blood under nail]

temporal_artery_tenderness:
  name: Temporal artery or scalp tenderness
  kind: sign
  background: 0.0012
  synonyms: [scalp tenderness, tender temple, pain combing hair, temporal tenderness, temporal artery tenderness,
    tender thickened temporal artery, pain brushing hair]
  denials: [temporal arteries nontender]

ear_cartilage_inflammation:
  name: Ear cartilage inflammation
  kind: sign
  background: 0.0002
  synonyms: [auricular chondritis, sparing earlobe, red swollen pinna, red swollen auricle]

joint_swelling:
  name: Joint swelling
  kind: sign
  background: 0.028
  hpo: HP:0001386
  parent: joint_pain
  synonyms: [synovitis, swollen knee, swollen wrist, swollen elbow, boggy joints, synovial thickening,
    swelling metacarpophalangeal, swelling interphalangeal, puffy joints, articular swelling]

joint_effusion:
  name: Joint effusion
  kind: sign
  background: 0.007
  parent: joint_swelling
  synonyms: [knee effusion, hip effusion, ballotable patella, bulge sign, suprapatellar effusion, elbow effusion,
    increased fluid joint, ankle effusion, shoulder effusion, patellar tap, water on knee]

hot_joint:
  name: Warm or red joint
  kind: sign
  background: 0.006
  parent: joint_swelling
  synonyms: [warm joint, erythematous joint, warm knee, red knee, red swollen toe, warm ankle, hot knee, hot joint,
    warm wrist, warm elbow]

polyarthritis:
  name: Pain in multiple joints
  kind: sign
  background: 0.008
  parent: joint_pain
  synonyms: [polyarticular, polyarthritis, multiple swollen joints, multiple tender joints, pain many joints,
    arthritis multiple joints]

symmetric_arthritis:
  name: Symmetric joint pain or swelling
  kind: sign
  background: 0.003
  parent: joint_pain
  synonyms: [symmetrical polyarthritis, both hands wrists pain, bilateral wrist swelling, bilateral hand pain,
    symmetric swelling joints, symmetric arthritis, symmetric joint pain, symmetric synovitis, symmetric arthralgia,
    symmetric joint involvement]

asymmetric_oligoarthritis:
  name: Asymmetric or few-joint arthritis
  kind: sign
  background: 0.001
  parent: joint_pain
  synonyms: [oligoarthritis, asymmetric arthritis, oligoarticular, asymmetric joint pain, asymmetric joint swelling]

reduced_range_of_motion:
  name: Reduced or painful range of motion
  kind: sign
  background: 0.025
  synonyms: [limited range of motion, restricted range of motion, limited ROM, decreased ROM, limited flexion,
    limited extension, painful range of motion, reduced range of motion, reduced range of movement,
    limited range of movement, limited joint movement, restricted joint movement, restricted ROM]
  denials: [full range of motion, range of motion normal, range of motion intact, full ROM, ROM intact,
    full range of movement]

joint_crepitus:
  name: Joint crepitus
  kind: sign
  background: 0.003
  hpo: HP:0034431
  synonyms: [knee crepitus, crepitus movement, crepitus flexion, grinding joint, crepitus range of motion, patellar
    crepitus, creaking joints, knee grinding, knees creak, knees grate, knees crunch]

mcp_pip_involvement:
  name: MCP or PIP joint involvement
  kind: sign
  background: 0.003
  parent: hand_pain
  synonyms: [metacarpophalangeal joints, proximal interphalangeal joints, swollen knuckles, small joints hands,
    painful knuckles, MCP joints, PIP joints]
  abbreviations: [MCP, PIP]

dip_involvement:
  name: DIP joint involvement
  kind: sign
  background: 0.0015
  parent: hand_pain
  synonyms: [distal interphalangeal joints, DIP joints]

heberden_nodes:
  name: Bony enlargement of joints
  kind: sign
  background: 0.001
  hpo: HP:0012313
  synonyms: [Heberden, Bouchard nodes, nodules distal interphalangeal, bony swelling fingers, squaring thumb base,
    bony enlargement knee, Heberden nodes]

rheumatoid_deformity:
  name: Rheumatoid hand deformity
  kind: sign
  background: 0.0007
  synonyms: [ulnar deviation fingers, swan neck, boutonniere, ulnar drift, ulnar deviation metacarpophalangeal, Z thumb]

dactylitis:
  name: Dactylitis
  kind: sign
  background: 0.0007
  synonyms: [sausage digit, sausage finger, sausage toe, sausage shaped finger, sausage like swelling]

enthesitis:
  name: Enthesitis
  kind: sign
  background: 0.0008
  hpo: HP:0100686
  synonyms: [tenderness tendon insertion, enthesopathy, Achilles insertion tenderness, entheseal tenderness]

tophi:
  name: Tophi
  kind: sign
  background: 0.0005
  synonyms: [tophus, tophaceous, chalky nodules, chalky deposits, nodule helix]

keratoderma_blennorrhagicum:
  name: Keratoderma blennorrhagicum
  kind: sign
  background: 0.0002
  synonyms: [circinate balanitis, keratoderma blennorrhagica, hyperkeratotic lesions soles]

tender_points:
  name: Multiple tender points
  kind: sign
  background: 0.001
  synonyms: [tender points, trigger points, multiple soft tissue tenderness, multiple points tenderness,
    widespread tenderness points]

sacroiliac_tenderness:
  name: Sacroiliac tenderness
  kind: sign
  background: 0.0008
  parent: low_back_pain
  synonyms: [sacroiliac pain, SI joint tenderness, FABER, Patrick test, SI joint pain]

reduced_spinal_mobility:
  name: Reduced spinal mobility
  kind: sign
  background: 0.001
  synonyms: [Schober, limited lumbar flexion, limited spinal flexion, reduced lumbar flexion, limited spine motion,
    limited lumbar motion, limited forward bending]

spinal_tenderness:
  name: Spinal tenderness
  kind: sign
  background: 0.008
  synonyms: [vertebral tenderness, tenderness spinous process, midline back tenderness, tenderness lumbar spine,
    tenderness thoracic spine, tenderness over vertebra, midline spinal tenderness, tenderness cervical spine,
    spinal percussion tenderness]
  denials: [spine nontender]

paraspinal_tenderness:
  name: Paraspinal tenderness or spasm
  kind: sign
  background: 0.005
  synonyms: [paravertebral tenderness, paraspinal spasm, back muscle spasm, paravertebral spasm, trapezius tenderness,
    paraspinal tenderness, paralumbar tenderness]

straight_leg_raise:
  name: Straight leg raise sign
  kind: sign
  background: 0.002
  synonyms: [straight leg raise, Lasegue, straight leg test, raising leg reproduces pain]
  abbreviations: [SLR]
  denials: [straight leg raise normal]

spinal_step_off:
  name: Spinal step-off
  kind: sign
  background: 0.0002
  synonyms: [palpable step off, step off lumbar]

kyphosis:
  name: Kyphosis
  kind: sign
  background: 0.002
  hpo: HP:0002808
  synonyms: [kyphotic, dowager hump, hunched back, stooped upper back, hunchback]

scoliosis:
  name: Sideways spinal curvature
  kind: sign
  background: 0.002
  hpo: HP:0002650
  synonyms: [scoliosis, rib hump, Cobb angle, kyphoscoliosis, lateral curvature spine, curved spine]

limp:
  name: Limp
  kind: sign
  background: 0.005
  synonyms: [antalgic gait, hobbling]
  unless_after: [went, goes, go, became, becomes, is, was, and, appears, appeared, becoming, going]

unable_to_bear_weight:
  name: Unable to bear weight
  kind: sign
  background: 0.006
  synonyms: [cannot bear weight, refuses to walk, refuses bear weight, difficulty bearing weight, unable to put weight,
    cannot put weight, not able to bear weight]
  denials: [able to bear weight, weight bearing normally]

limb_deformity:
  name: Limb deformity
  kind: sign
  background: 0.003
  synonyms: [obvious deformity, visible deformity, gross deformity, deformed arm, deformed leg, wrist deformity,
    ankle deformity, angulated forearm, angulated leg, forearm deformity, elbow deformity]

localised_swelling:
  name: Localised limb swelling
  kind: sign
  background: 0.018
  synonyms: [soft tissue swelling, swelling forearm, swelling thigh, swollen finger, swollen arm, localized swelling,
    swelling shoulder]

point_tenderness:
  name: Point tenderness
  kind: sign
  background: 0.005
  synonyms: [focal tenderness bone, pinpoint tenderness, localized bony tenderness]

lachman_test:
  name: Lachman or anterior drawer sign
  kind: sign
  background: 0.0005
  synonyms: [Lachman, anterior drawer, pivot shift, anterior tibial translation, anterior laxity tibia,
    tibia moves forward, tibia pulled forward, Lachman sign]
  denials: [Lachman normal, anterior drawer normal]

posterior_drawer:
  name: Posterior drawer sign
  kind: sign
  background: 0.0002
  synonyms: [posterior drawer, posterior sag, posterior tibial translation, tibia moves backward, posterior laxity]

valgus_laxity:
  name: Valgus laxity or pain
  kind: sign
  background: 0.0003
  synonyms: [medial joint opening, abduction stress knee, medial joint widening, valgus laxity, laxity valgus stress,
    pain valgus stress, valgus instability, opening valgus stress, valgus stress positive]
  denials: [stable to valgus, valgus stress negative]

varus_laxity:
  name: Varus laxity or pain
  kind: sign
  background: 0.0002
  synonyms: [lateral joint opening, adduction stress knee, varus laxity, laxity varus stress, pain varus stress,
    varus instability, opening varus stress, varus stress positive]
  denials: [stable to varus, varus stress negative]

mcmurray_test:
  name: McMurray sign
  kind: sign
  background: 0.0005
  synonyms: [McMurray, Thessaly, Apley grind, click rotation knee, click tibial rotation, Apley compression]
  denials: [McMurray normal]

joint_line_tenderness:
  name: Joint line tenderness
  kind: sign
  background: 0.001
  parent: knee_pain
  synonyms: [joint line pain]

patellar_grind:
  name: Patellar compression pain
  kind: sign
  background: 0.0003
  synonyms: [patellar grind, patellofemoral compression, Clarke sign]

patellar_tendon_tenderness:
  name: Patellar tendon tenderness
  kind: sign
  background: 0.0002
  parent: anterior_knee_pain
  synonyms: [infrapatellar tenderness, pain below kneecap, tenderness inferior pole patella, pain inferior pole patella,
    patellar tendon pain]

tibial_tubercle_tenderness:
  name: Tibial tubercle tenderness
  kind: sign
  background: 0.0003
  parent: anterior_knee_pain
  synonyms: [tibial tuberosity tenderness, tibial tuberosity pain, tibial tubercle pain]

prepatellar_swelling:
  name: Prepatellar swelling
  kind: sign
  background: 0.0002
  synonyms: [swelling over patella, swelling kneecap, swelling anterior to patella]

pes_anserine_tenderness:
  name: Pes anserine tenderness
  kind: sign
  background: 0.0002
  parent: medial_knee_pain
  synonyms: [anteromedial tibia tenderness, proximal medial tibia tenderness, tenderness below medial joint,
    pes anserinus tenderness]

popliteal_swelling:
  name: Popliteal swelling
  kind: sign
  background: 0.0005
  synonyms: [popliteal mass, swelling behind knee, popliteal fullness, mass behind knee, popliteal fossa cyst,
    lump behind knee]

patellar_displacement:
  name: Displaced or unstable patella
  kind: sign
  background: 0.0002
  synonyms: [patellar apprehension, kneecap displaced, kneecap out of place, displaced patella]

painful_arc:
  name: Impingement sign
  kind: sign
  background: 0.0007
  parent: shoulder_pain
  synonyms: [painful arc, Neer, subacromial tenderness, Hawkins test, Hawkins sign, Hawkins Kennedy, Hawkins positive]

rotator_cuff_weakness:
  name: Rotator cuff weakness
  kind: sign
  background: 0.0005
  synonyms: [Jobe test, weak shoulder abduction, weak external rotation, unable to abduct arm, arm drops lowering,
    empty can test, drop arm test, drop arm sign, supraspinatus weakness]

global_shoulder_restriction:
  name: Loss of active and passive motion
  kind: sign
  background: 0.001
  parent: reduced_range_of_motion
  synonyms: [limited active passive, reduced active passive, restricted active passive,
    limited passive external rotation, reduced passive abduction, loss passive shoulder motion]

bicipital_groove_tenderness:
  name: Bicipital groove tenderness
  kind: sign
  background: 0.0002
  parent: shoulder_pain
  synonyms: [Speed test, Yergason, bicipital groove pain, biceps tendon tenderness]

popeye_deformity:
  name: Popeye deformity
  kind: sign
  background: 0.0002
  synonyms: [Popeye, bulge upper arm, biceps bulge, hook test]

squared_shoulder:
  name: Signs of anterior shoulder dislocation
  kind: sign
  background: 0.0003
  hpo: HP:6000464
  parent: limb_deformity
  synonyms: [loss shoulder contour, flattened deltoid, prominent acromion, empty glenoid,
    humeral head displaced anteriorly, arm held abducted externally, squared off shoulder, Hill Sachs, Bankart]

arm_locked_internal_rotation:
  name: Arm fixed in internal rotation
  kind: sign
  background: 0.0002
  synonyms: [unable externally rotate, shoulder adducted internally rotated, arm locked internal rotation]

ac_joint_tenderness:
  name: Acromioclavicular tenderness
  kind: sign
  background: 0.0002
  parent: shoulder_pain
  synonyms: [AC joint tenderness, AC joint pain, acromioclavicular pain, pain cross body adduction]

clavicle_tenderness:
  name: Clavicle tenderness or deformity
  kind: sign
  background: 0.0003
  synonyms: [clavicle deformity, collarbone pain, crepitus clavicle, skin tenting clavicle, swelling clavicle,
    clavicular tenderness, clavicle tenderness, clavicle pain]

arm_held_pronated:
  name: Arm held pronated or not used
  kind: sign
  background: 0.0002
  synonyms: [refuses use arm, refuses move arm, not using arm, resists supination, elbow flexed pronated,
    arm held pronated, forearm held pronated]

lateral_epicondyle_tenderness:
  name: Lateral epicondyle tenderness
  kind: sign
  background: 0.0003
  parent: elbow_pain
  synonyms: [lateral elbow pain, pain resisted wrist extension, Cozen, lateral epicondyle pain]

medial_epicondyle_tenderness:
  name: Medial epicondyle tenderness
  kind: sign
  background: 0.0002
  parent: elbow_pain
  synonyms: [medial elbow pain, pain resisted wrist flexion, medial epicondyle pain]

olecranon_swelling:
  name: Olecranon swelling
  kind: sign
  background: 0.0003
  synonyms: [swelling posterior elbow, swelling tip elbow, olecranon mass]

snuffbox_tenderness:
  name: Snuffbox tenderness
  kind: sign
  background: 0.0003
  parent: wrist_pain
  synonyms: [scaphoid tenderness, snuff box tenderness, snuffbox pain, snuff box pain]

dinner_fork_deformity:
  name: Dinner fork deformity
  kind: sign
  background: 0.0003
  parent: limb_deformity
  synonyms: [dorsally displaced radius, dorsal angulation radius, dorsal angulation wrist]

finkelstein_test:
  name: Radial wrist pain or Finkelstein sign
  kind: sign
  background: 0.0003
  parent: wrist_pain
  synonyms: [Finkelstein, radial styloid tenderness, radial wrist pain, pain ulnar deviation thumb,
    first dorsal compartment tenderness]

palmar_cord:
  name: Palmar cord or finger contracture
  kind: sign
  background: 0.0005
  synonyms: [palmar nodule, thickened palmar fascia, flexion contracture fingers, ring finger contracture,
    tabletop test, palmar cord]

wrist_lump:
  name: Wrist lump
  kind: sign
  background: 0.0003
  synonyms: [wrist mass, wrist cyst, dorsal wrist nodule, bump wrist]

fingertip_droop:
  name: Drooping fingertip
  kind: sign
  background: 0.0002
  synonyms: [unable extend fingertip, unable extend distal interphalangeal, fingertip extensor lag, DIP extensor lag]

kanavel_signs:
  name: Kanavel sign
  kind: sign
  background: 0.0002
  synonyms: [fusiform finger swelling, tenderness flexor sheath, pain passive finger extension, finger held flexed]

knuckle_depression:
  name: Sunken knuckle
  kind: sign
  background: 0.0002
  synonyms: [loss knuckle prominence, depressed knuckle, flattened knuckle]

shortened_externally_rotated_leg:
  name: Leg lies externally rotated
  kind: sign
  background: 0.0006
  parent: limb_deformity
  synonyms: [shortened externally rotated, leg held externally rotated, hip held externally rotated,
    abducted externally rotated leg, shortened leg external rotation]

shortened_internally_rotated_leg:
  name: "Shortened, internally rotated leg"
  kind: sign
  background: 0.0002
  parent: limb_deformity
  synonyms: [leg adducted internally rotated, shortened internally rotated, hip adducted internally rotated]

limited_hip_rotation:
  name: Limited or painful hip rotation
  kind: sign
  background: 0.0015
  parent: reduced_range_of_motion
  synonyms: [limited internal rotation, decreased internal rotation, limited hip abduction, pain internal rotation hip,
    restricted internal rotation, log roll pain, limited hip rotation]

obligate_external_rotation:
  name: Obligate external rotation
  kind: sign
  background: 0.0002
  synonyms: [Drehmann, externally rotates hip flexion]

ortolani_barlow:
  name: Ortolani or Barlow sign
  kind: sign
  background: 0.0002
  synonyms: [Ortolani, Barlow maneuver, hip clunk, Barlow test, hip click, Barlow sign, clunk on abduction]

leg_length_discrepancy:
  name: Unequal leg length or thigh folds
  kind: sign
  background: 0.0007
  synonyms: [Galeazzi sign, asymmetric thigh folds, asymmetric gluteal folds, one leg shorter,
    asymmetric inguinal folds, limb length discrepancy, leg length discrepancy, unequal leg length]
  denials: [leg lengths equal]

trendelenburg_gait:
  name: Trendelenburg gait
  kind: sign
  background: 0.0007
  synonyms: [Trendelenburg sign, pelvic drop, Trendelenburg lurch]

trochanter_tenderness:
  name: Lateral hip pain or tenderness
  kind: sign
  background: 0.0004
  parent: hip_pain
  synonyms: [lateral hip pain, trochanteric tenderness, outer hip pain, greater trochanter pain,
    greater trochanter tenderness]

pelvic_instability:
  name: Pelvic instability
  kind: sign
  background: 0.0003
  synonyms: [unstable pelvis, pain pelvic compression, pubic diastasis, pelvic ring disruption, pubic rami fracture,
    open book pelvis]
  denials: [pelvis stable]

tense_compartment:
  name: Tense compartment
  kind: sign
  background: 0.0003
  synonyms: [wood like leg, tense calf, tense forearm, tense swollen leg, raised compartment pressure,
    firm compartments, woody compartment, calf hard as wood, calf rock hard, woody hard calf, tense compartments,
    tight shiny calf, forearm tense, woody forearm]
  denials: [compartments soft]

pain_on_passive_stretch:
  name: Pain on passive stretch
  kind: sign
  background: 0.0005
  synonyms: [pain passive dorsiflexion, pain passive extension toes, pain passive extension fingers,
    pain when toes stretched, screams when toe stretched, pain on passive movement toes, passive stretch agony,
    pain with passive stretch]

lateral_ankle_tenderness:
  name: Lateral ankle pain or swelling
  kind: sign
  background: 0.001
  parent: ankle_pain
  synonyms: [lateral ankle swelling, lateral ankle pain, talar tilt, talofibular tenderness, lateral ankle tenderness]
  abbreviations: [ATFL]

malleolar_tenderness:
  name: Malleolar tenderness
  kind: sign
  background: 0.0005
  parent: ankle_pain
  synonyms: [tenderness malleolus, distal fibula tenderness]

thompson_test:
  name: Thompson sign
  kind: sign
  background: 0.0002
  synonyms: [Thompson test, Simmonds, gap Achilles, palpable tendon gap, no plantar flexion squeeze, calf squeeze test]

achilles_tenderness:
  name: Achilles tendon pain
  kind: sign
  background: 0.0005
  parent: heel_pain
  synonyms: [Achilles tenderness, posterior heel pain, posterior ankle pain, Achilles pain]

mulder_sign:
  name: Intermetatarsal pain or Mulder sign
  kind: sign
  background: 0.0002
  parent: forefoot_pain
  synonyms: [Mulder, walking on pebble, pebble shoe, third intermetatarsal tenderness, third intermetatarsal pain,
    pain third fourth toes, pain between metatarsal heads, Mulder sign]

rocker_bottom_collapse:
  name: Collapsed midfoot
  kind: sign
  background: 0.0002
  synonyms: [midfoot collapse, tarsometatarsal destruction, joint disorganization, bone fragmentation foot]

equinovarus_foot:
  name: Equinovarus foot
  kind: sign
  background: 0.0005
  synonyms: [equinovarus, foot turned inward, feet inverted plantar flexed, hindfoot varus]

bowed_legs:
  name: Bowed legs
  kind: sign
  background: 0.0007
  hpo: HP:0002979
  synonyms: [genu varum, bowing tibia, bowing femur, bowlegged, bowing long bones, bowleg]

trophic_limb_changes:
  name: Trophic and vasomotor limb changes
  kind: sign
  background: 0.0003
  hpo: HP:0003091
  synonyms: [limb temperature asymmetry, mottled swollen hand, shiny swollen limb, sudomotor changes]

muscle_tenderness:
  name: Muscle tenderness
  kind: sign
  background: 0.004
  parent: myalgia
  synonyms: [tender muscle belly, pain resisted contraction]
  denials: [muscles nontender]

bony_mass:
  name: Bony mass
  kind: sign
  background: 0.0007
  synonyms: [hard mass femur, bony lump, bony swelling, mass distal femur, mass proximal tibia, hard immobile mass knee,
    bone mass lesion, bony hard mass]

mononeuritis_multiplex:
  name: Mononeuritis multiplex
  kind: sign
  background: 0.0005
  hpo: HP:0032018
  synonyms: [asymmetric neuropathy, multiple mononeuropathies, asymmetric polyneuropathy]

saddle_nose:
  name: Saddle nose
  kind: sign
  background: 0.0004
  hpo: HP:0011120
  synonyms: [collapsed nasal bridge, saddle deformity nose]

mucosal_erosions:
  name: Mucosal erosions
  kind: sign
  background: 0.001
  parent: oral_ulcers
  synonyms: [haemorrhagic crusting lips, mucosal sloughing, lip erosions, erosions in mouth, oral mucosal involvement]

extensive_skin_detachment:
  name: Extensive skin detachment
  kind: sign
  background: 0.0002
  parent: skin_sloughing
  synonyms: [full thickness epidermal necrosis, widespread sloughing, extensive epidermal detachment,
    extensive sloughing]

sporotrichoid_spread:
  name: Nodules along lymphatics
  kind: sign
  background: 0.0002
  parent: skin_nodule
  synonyms: [sporotrichoid, ascending nodules, nodules up forearm, nodular lymphangitis, nodules lymphatic distribution]

hypertrichosis:
  name: Hypertrichosis
  kind: sign
  background: 0.0005
  hpo: HP:0000998
  synonyms: [excess hair temples, increased hair cheeks]

cracked_red_lips:
  name: Cracked or red lips
  kind: sign
  background: 0.002
  synonyms: [fissured lips, cracked lips, erythematous lips]

hand_foot_oedema:
  name: Red or swollen hands and feet
  kind: sign
  background: 0.0015
  synonyms: [oedema hands feet, swelling hands feet, erythema palms soles]

early_freckling:
  name: Dense freckling or lentigines
  kind: sign
  background: 0.0005
  parent: hyperpigmentation
  synonyms: [extensive freckling, multiple lentigines, freckling sun exposed]

sternocleidomastoid_mass:
  name: Sternocleidomastoid mass or tightness
  kind: sign
  background: 0.0002
  parent: neck_mass
  synonyms: [tight sternocleidomastoid, sternomastoid tumour, thickened sternocleidomastoid, sternocleidomastoid mass]

embedded_nail_edge:
  name: Embedded nail edge
  kind: sign
  background: 0.0005
  parent: nail_changes
  synonyms: [nail edge digs, nail growing into skin, nail spicule, incurved toenail]

deviated_great_toe:
  name: Laterally deviated great toe
  kind: sign
  background: 0.0005
  synonyms: [big toe deviates, valgus great toe, prominent first metatarsal head, increased intermetatarsal angle]

extensor_lag:
  name: Loss of active knee extension
  kind: sign
  background: 0.0004
  synonyms: [unable to extend knee, cannot extend knee, cannot actively extend knee, unable to straighten knee,
    extensor lag, cannot raise straight leg, unable to perform straight leg raise]

palpable_tendon_gap:
  name: Palpable gap at the kneecap or olecranon
  kind: sign
  background: 0.0002
  synonyms: [suprapatellar gap, infrapatellar gap, palpable defect patella, palpable gap patella,
    palpable defect kneecap, palpable gap olecranon]

radial_head_tenderness:
  name: Radial head tenderness
  kind: sign
  background: 0.0003
  parent: point_tenderness
  synonyms: [painful forearm rotation]

plantar_bruising:
  name: Plantar bruising
  kind: sign
  background: 0.0002
  parent: bruising
  synonyms: [plantar ecchymosis, bruising sole, ecchymosis sole]

metatarsal_tenderness:
  name: Fifth metatarsal tenderness
  kind: sign
  background: 0.0005
  parent: point_tenderness
  synonyms: [tenderness base fifth metatarsal, 5th metatarsal tenderness]

midfoot_injury_signs:
  name: Midfoot pain or tenderness
  kind: sign
  background: 0.0005
  parent: foot_pain
  synonyms: [midfoot pain, midfoot tenderness, tarsometatarsal tenderness, fleck sign]

diffuse_tibial_tenderness:
  name: Diffuse tibial tenderness
  kind: sign
  background: 0.0003
  synonyms: [posteromedial tibial tenderness, tenderness posteromedial tibia, diffuse shin tenderness]

heel_squeeze_pain:
  name: Pain on squeezing the heel
  kind: sign
  background: 0.0003
  parent: heel_pain
  synonyms: [calcaneal squeeze test, calcaneal compression test, calcaneal apophysis tenderness]

tarsal_tinel:
  name: Tinel sign at the ankle
  kind: sign
  background: 0.0002
  synonyms: [Tinel medial malleolus, tapping medial malleolus, Tinel tarsal tunnel]

rash_in_striae:
  name: Rash within stretch marks
  kind: sign
  background: 0.0002
  parent: rash
  synonyms: [papules striae, rash striae, papules stretch marks, rash stretch marks, periumbilical sparing]

fingertip_pulp_swelling:
  name: Swollen finger pulp
  kind: sign
  background: 0.0003
  parent: localised_swelling
  synonyms: [swollen fingertip, tense finger pulp, swollen finger pad, swollen thumb pulp]
