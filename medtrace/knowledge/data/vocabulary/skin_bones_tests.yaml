# Model-written; not reviewed by a clinician.
koh_hyphae:
  name: Hyphae on skin scraping
  kind: test
  background: 0.0015
  synonyms: [KOH hyphae, potassium hydroxide hyphae, dermatophyte, Trichophyton, Microsporum, segmented hyphae,
    KOH preparation positive, KOH prep positive, Epidermophyton]

spaghetti_and_meatballs:
  name: Short hyphae and round yeast
  kind: test
  background: 0.0002
  synonyms: [spaghetti and meatballs, Malassezia, hyphae and spores, short hyphae yeast, Pityrosporum]

coral_red_fluorescence:
  name: Coral-red fluorescence
  kind: test
  background: 0.0002
  synonyms: [coral pink fluorescence, Corynebacterium minutissimum]

mites_on_scraping:
  name: Mites on scraping
  kind: test
  background: 0.0002
  synonyms: [Sarcoptes, scybala, mites eggs]

positive_patch_test:
  name: Patch test reaction
  kind: test
  effort: special
  background: 0.0003
  synonyms: [patch test positive]

acantholysis:
  name: Acantholysis
  kind: test
  effort: invasive
  background: 0.0003
  hpo: HP:0100792
  synonyms: [acantholytic, intraepidermal blister, suprabasal split, row of tombstones, suprabasal cleft,
    intraepidermal split]

desmoglein_antibody:
  name: Desmoglein antibody
  kind: test
  effort: special
  background: 0.0002
  synonyms: [desmoglein, intercellular IgG, net like IgG, antibodies desmosomes, chicken wire immunofluorescence,
    fishnet immunofluorescence, fishnet IgG]

subepidermal_blister:
  name: Subepidermal blister
  kind: test
  effort: invasive
  background: 0.0003
  synonyms: [subepidermal split, subepidermal bulla, subepidermal cleft, subepidermal separation]

hemidesmosome_antibody:
  name: Hemidesmosome antibody
  kind: test
  effort: special
  background: 0.0002
  synonyms: [hemidesmosome, linear IgG dermoepidermal, linear IgG dermal epidermal, linear C3 basement membrane]
  abbreviations: [BP180, BP230]

dermal_papillae_iga:
  name: IgA or neutrophils in dermal papillae
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [microabscesses dermal papillae, neutrophils dermal papillae, IgA dermal papillae, granular IgA dermal]

psoriasiform_histology:
  name: Parakeratosis or psoriasiform change
  kind: test
  effort: invasive
  background: 0.0003
  synonyms: [parakeratosis, elongated rete ridges, Munro microabscesses, psoriasiform hyperplasia, spongiform pustules,
    psoriasiform histology]

spongiosis:
  name: Spongiosis
  kind: test
  effort: invasive
  background: 0.0004
  synonyms: [spongiotic, intercellular epidermal oedema]

interface_dermatitis:
  name: Interface dermatitis
  kind: test
  effort: invasive
  background: 0.0004
  synonyms: [sawtooth rete, band like lymphocytic infiltrate, lichenoid infiltrate, Civatte bodies, saw tooth rete,
    wedge shaped hypergranulosis, vacuolar interface]

necrotic_keratinocytes:
  name: Necrotic keratinocytes
  kind: test
  effort: invasive
  background: 0.0003
  synonyms: [epidermal necrosis, apoptotic keratinocytes]

neutrophilic_dermatosis:
  name: Neutrophilic dermal infiltrate
  kind: test
  effort: invasive
  background: 0.0003
  synonyms: [neutrophils dermis, neutrophilic dermatosis, sterile neutrophilic infiltrate]

septal_panniculitis:
  name: Panniculitis
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [inflammation subcutaneous fat, septal panniculitis]
  unless_after: [mesenteric]

necrobiotic_granuloma:
  name: Palisading granuloma
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [necrobiosis, palisading histiocytes, necrobiotic collagen]

palisading_basaloid_cells:
  name: Basaloid cells or peripheral palisading
  kind: test
  effort: invasive
  background: 0.0003
  synonyms: [peripheral palisading, basaloid nests, basaloid cells, palisading basaloid cells]

keratin_pearls:
  name: Keratin pearls or intercellular bridges
  kind: test
  effort: invasive
  background: 0.001
  synonyms: [intercellular bridges, squamous pearls, keratin pearls]

atypical_keratinocytes:
  name: Atypical keratinocytes
  kind: test
  effort: invasive
  background: 0.0004
  synonyms: [keratinocyte atypia, dysplastic keratinocytes]

atypical_melanocytes:
  name: Atypical melanocytes
  kind: test
  effort: invasive
  background: 0.0004
  synonyms: [Breslow, malignant melanocytes, pagetoid melanocytes, melan A]
  abbreviations: [HMB-45]

horn_cysts:
  name: Horn cysts
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [pseudohorn cysts, keratin filled cysts, milia like cysts]

molluscum_bodies:
  name: Molluscum bodies
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [Henderson Patterson bodies, Henderson Paterson]

vascular_spindle_cells:
  name: Spindle cells with vascular slits
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [slit like vascular spaces, spindle cells vascular, spindle shaped endothelial]

atypical_endothelial_cells:
  name: Atypical endothelial cells
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [anastomosing vascular channels, malignant endothelial, atypical endothelium]
  abbreviations: [CD31]

pautrier_microabscesses:
  name: Epidermotropic or cerebriform lymphocytes
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [epidermotropism, cerebriform nuclei, Sezary cells, atypical lymphocytes epidermis, Pautrier microabscesses]

leucocytoclastic_vasculitis:
  name: Leucocytoclastic vasculitis
  kind: test
  effort: invasive
  background: 0.0005
  hpo: HP:0034786
  synonyms: [leukocytoclastic, leukocytoclasia, nuclear dust, small vessel vasculitis]

necrotising_arteritis:
  name: Necrotising arteritis or fibrinoid necrosis
  kind: test
  effort: invasive
  background: 0.0004
  synonyms: [fibrinoid necrosis, transmural arterial inflammation, necrotizing vasculitis, necrotising arteritis]

granulomatous_vasculitis:
  name: Granulomatous vasculitis
  kind: test
  effort: invasive
  background: 0.0004
  synonyms: [granulomatous arteritis, giant cells artery, fragmented internal elastic lamina,
    granulomatous inflammation media, halo sign temporal, necrotizing granulomatous vasculitis]

arterial_microaneurysms:
  name: Arterial microaneurysms
  kind: test
  effort: special
  background: 0.0002
  synonyms: [microaneurysms renal arteries, microaneurysms angiography, mesenteric microaneurysms,
    multiple small aneurysms]

aortic_branch_stenosis:
  name: Aortitis or aortic branch narrowing
  kind: test
  effort: special
  background: 0.0003
  synonyms: [aortic wall thickening, subclavian stenosis, narrowing aortic arch branches, aortitis,
    narrowing subclavian, aortic branch narrowing]

antinuclear_antibody:
  name: Antinuclear antibody
  kind: test
  background: 0.01
  synonyms: [anti nuclear antibody, antinuclear factor, ANA titre]
  abbreviations: [ANA]

anti_dsdna:
  name: Anti-dsDNA antibody
  kind: test
  background: 0.001
  parent: antinuclear_antibody
  synonyms: [dsDNA, double stranded DNA antibody, anti double stranded DNA, anti DNA antibody]
  unless_after: [enveloped, linear, circular, nonenveloped]

anti_smith:
  name: Anti-Smith antibody
  kind: test
  background: 0.0005
  parent: antinuclear_antibody
  synonyms: [anti Smith, anti Sm, Smith antigen]

anti_histone:
  name: Antihistone antibody
  kind: test
  effort: special
  background: 0.0003
  parent: antinuclear_antibody
  synonyms: [anti histone, histone antibody, antihistone]

anti_ro_la:
  name: Anti-Ro or anti-La antibody
  kind: test
  background: 0.001
  synonyms: [anti Ro, anti La, anti SSA, anti SSB]
  abbreviations: [SSA, SSB, SS-A, SS-B]

anti_scl70:
  name: Anti-Scl-70 or RNA polymerase III antibody
  kind: test
  effort: special
  background: 0.0003
  parent: antinuclear_antibody
  synonyms: [Scl 70, topoisomerase antibody, anti topoisomerase, RNA polymerase III antibody, anti Scl 70]

anti_centromere:
  name: Anticentromere antibody
  kind: test
  background: 0.0003
  parent: antinuclear_antibody
  synonyms: [anti centromere, centromere antibody, anticentromere]

anti_rnp:
  name: Anti-U1 RNP antibody
  kind: test
  effort: special
  background: 0.0003
  parent: antinuclear_antibody
  synonyms: [U1 RNP, ribonucleoprotein antibody, anti RNP, U1 ribonucleoprotein]

myositis_antibody:
  name: Myositis antibody
  kind: test
  effort: special
  background: 0.0003
  synonyms: [anti Jo 1, Jo 1, anti Mi 2, antisynthetase, histidyl tRNA synthetase, anti SRP,
    signal recognition particle, anti Jo1, anti TIF1, anti HMGCR, anti NXP2]
  abbreviations: [MDA5]

rheumatoid_factor:
  name: Rheumatoid factor
  kind: test
  background: 0.005
  synonyms: [IgM against Fc, RA factor]
  abbreviations: [RF]

anti_ccp:
  name: Anti-CCP antibody
  kind: test
  background: 0.001
  synonyms: [citrullinated peptide, anti CCP, citrullinated protein, cyclic citrullinated]
  abbreviations: [ACPA, CCP]

anca:
  name: Antineutrophil cytoplasmic antibody
  kind: test
  background: 0.0015
  synonyms: [anti neutrophil cytoplasmic]
  abbreviations: [ANCA]

c_anca:
  name: c-ANCA
  kind: test
  background: 0.0004
  parent: anca
  synonyms: [proteinase 3, cytoplasmic ANCA, cANCA]
  abbreviations: [PR3]

p_anca:
  name: p-ANCA
  kind: test
  background: 0.001
  parent: anca
  synonyms: [myeloperoxidase antibody, perinuclear ANCA, anti myeloperoxidase, pANCA, MPO ANCA,
    perinuclear antineutrophil, anti MPO]

antiphospholipid_antibody:
  name: Antiphospholipid antibody
  kind: test
  background: 0.001
  hpo: HP:0003613
  synonyms: [anticardiolipin, lupus anticoagulant, beta 2 glycoprotein, cardiolipin antibody]

hla_b27:
  name: HLA-B27
  kind: test
  effort: special
  background: 0.0015
  synonyms: [HLA B 27, B27]

cryoglobulins:
  name: Cryoglobulins
  kind: test
  effort: special
  background: 0.0003
  synonyms: [cryocrit, cold precipitable proteins]

perifascicular_atrophy:
  name: Perifascicular atrophy
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [perimysial inflammation, perimysial infiltrate]

endomysial_inflammation:
  name: Endomysial inflammation
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [endomysial infiltrate, endomysial CD8, endomysial lymphocytes]

prosthesis_loosening:
  name: Prosthesis loosening
  kind: test
  background: 0.0002
  synonyms: [periprosthetic lucency, implant loosening]

fracture_seen:
  name: Fracture
  kind: test
  background: 0.02
  synonyms: [broken bone, cortical break, cortical disruption, fracture line]

vertebral_collapse:
  name: Vertebral collapse
  kind: test
  background: 0.0015
  hpo: HP:0002953
  synonyms: [wedge fracture, compression fracture, loss vertebral height, anterior wedging, wedge deformity,
    collapsed vertebra, vertebra plana]

low_bone_density:
  name: Low bone density
  kind: test
  effort: special
  background: 0.004
  synonyms: [low T score, bone demineralization, decreased bone mineral density, osteopenic, low BMD,
    osteoporotic bones]
  denials: [normal bone density]

dislocation_seen:
  name: Dislocation
  kind: test
  background: 0.0015
  synonyms: [dislocated joint, dislocated shoulder, dislocated hip]
  unless_after: [lens]

fat_pad_sign:
  name: Fat pad sign
  kind: test
  background: 0.0002
  synonyms: [posterior fat pad, sail sign elbow]

spilled_teacup_sign:
  name: Displaced lunate
  kind: test
  background: 0.0002
  synonyms: [spilled teacup, piece of pie sign, volar displacement lunate]

joint_space_narrowing:
  name: Joint space narrowing
  kind: test
  background: 0.003
  synonyms: [narrowed joint space, loss joint space, cartilage loss]
  denials: [joint spaces preserved, joint spaces maintained]

osteophytes:
  name: Osteophytes or subchondral changes
  kind: test
  background: 0.003
  synonyms: [bone spurs, subchondral sclerosis, subchondral cysts, bony spurs, osteophytes, osteophytosis, spurring,
    osteophytic]

joint_erosions:
  name: Joint erosions or periarticular osteopenia
  kind: test
  background: 0.001
  synonyms: [marginal erosions, bony erosions, periarticular osteopenia, periarticular erosions, erosive arthritis,
    juxta articular osteopenia, joint erosions]

overhanging_erosions:
  name: Erosions with overhanging edges
  kind: test
  background: 0.0002
  synonyms: [rat bite erosions, erosion overhanging margin]

pencil_in_cup:
  name: Pencil-in-cup deformity
  kind: test
  background: 0.0002
  synonyms: [pencil in cup, arthritis mutilans, telescoping digits]

chondrocalcinosis:
  name: Chondrocalcinosis
  kind: test
  background: 0.0004
  hpo: HP:0000934
  synonyms: [cartilage calcification, meniscal calcification, calcified menisci]

sacroiliitis:
  name: Sacroiliitis
  kind: test
  background: 0.0006
  hpo: HP:0012317
  synonyms: [sacroiliac fusion, sacroiliac erosions, sacroiliac sclerosis, fused sacroiliac]

bamboo_spine:
  name: Bamboo spine
  kind: test
  background: 0.0003
  synonyms: [syndesmophytes, vertebral squaring, fusion vertebral bodies, ankylosed spine]

urate_crystals:
  name: Urate-type crystals
  kind: test
  effort: invasive
  background: 0.0006
  synonyms: [negatively birefringent, needle shaped crystals, monosodium urate, urate crystals joint fluid]

cppd_crystals:
  name: Calcium pyrophosphate crystals
  kind: test
  effort: invasive
  background: 0.0003
  synonyms: [positively birefringent, rhomboid crystals, rhomboid shaped crystals, CPPD crystals]

lytic_bone_lesion:
  name: Lytic bone lesion
  kind: test
  background: 0.002
  synonyms: [osteolytic, lytic lesion, bone destruction, radiolucent lesion, cortical destruction, punched out skull,
    permeative, moth eaten bone, moth eaten appearance, lucent bone lesion, bony destruction]

sclerotic_bone_lesion:
  name: Sclerotic bone lesion
  kind: test
  background: 0.001
  synonyms: [osteoblastic lesion, sclerotic lesion, blastic lesion, osteosclerotic, sclerotic metastases,
    osteoblastic metastases]

periosteal_reaction:
  name: Periosteal reaction
  kind: test
  background: 0.001
  hpo: HP:0031485
  synonyms: [periosteal elevation, periosteal new bone, periosteal thickening, periostitis]

sunburst_pattern:
  name: Sunburst pattern or Codman triangle
  kind: test
  background: 0.0002
  parent: periosteal_reaction
  synonyms: [sunburst, Codman triangle, spiculated periosteal, sunburst periosteal reaction, sunray spiculation]

onion_skin_periosteum:
  name: Onion-skin periosteal reaction
  kind: test
  background: 0.0002
  parent: periosteal_reaction
  synonyms: [onion skin periosteal, lamellated periosteal, layered periosteal, concentric layers bone, onion skin bone]

soap_bubble_lesion:
  name: Expansile or soap-bubble bone lesion
  kind: test
  background: 0.0002
  parent: lytic_bone_lesion
  synonyms: [soap bubble bone, eccentric lytic, lytic epiphysis, expansile lytic, soap bubble lesion, soap bubble lytic]

radiolucent_nidus:
  name: Radiolucent nidus
  kind: test
  background: 0.0002
  synonyms: [nidus bone, lucency surrounding sclerosis, radiolucent core, small cortical lucency, lucent nidus]

bony_exostosis:
  name: Exostosis
  kind: test
  background: 0.0002
  synonyms: [cartilage cap, pedunculated bony, bony outgrowth, bony projection, continuous medullary cavity]

chondroid_calcification:
  name: Chondroid matrix
  kind: test
  background: 0.0002
  synonyms: [rings and arcs, popcorn calcification bone, endosteal scalloping, atypical chondrocytes,
    malignant cartilage]

malignant_osteoid:
  name: Malignant osteoid
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [osteoid production, pleomorphic osteoblasts, lace like osteoid, cells producing osteoid]

ewing_translocation:
  name: EWS-FLI1 fusion or CD99
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: ["t(11:22)", EWSR1, EWS FLI1]
  abbreviations: [CD99]

osteoclast_giant_cells:
  name: Osteoclast-like giant cells
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [giant cells stromal cells, giant cells mononuclear stroma]

sarcoma_histology:
  name: Atypical spindle cells or lipoblasts
  kind: test
  effort: invasive
  background: 0.0003
  synonyms: [lipoblasts, atypical spindle cells, malignant spindle cells, pleomorphic spindle cells]

pagetic_bone:
  name: "Thickened, coarse bone"
  kind: test
  background: 0.0003
  synonyms: [cotton wool skull, coarse trabeculae, mosaic lamellar bone, mixed lytic sclerotic,
    osteoporosis circumscripta, thickened calvarium, bone cortical thickening, cortical trabecular thickening]

bone_marrow_oedema:
  name: Bone marrow oedema
  kind: test
  effort: special
  background: 0.001
  hpo: HP:6000917
  synonyms: [marrow edema, marrow enhancement, abnormal marrow signal, bone oedema]

sequestrum:
  name: Sequestrum or bone abscess
  kind: test
  background: 0.0002
  synonyms: [involucrum, Brodie abscess, sequestrum, sequestra]

increased_bone_scan_uptake:
  name: Increased bone scan uptake
  kind: test
  effort: special
  background: 0.001
  synonyms: [bone scan uptake, bone scan hot spots, bone scintigraphy uptake, bone scan positive]

disc_space_infection:
  name: Disc and endplate destruction
  kind: test
  effort: special
  background: 0.0003
  synonyms: [endplate destruction, endplate erosion, disc enhancement, vertebral body destruction,
    disc space destruction]

femoral_head_collapse:
  name: Femoral head collapse or sclerosis
  kind: test
  background: 0.0004
  synonyms: [flattened femoral head, subchondral crescent, sclerotic femoral head, fragmented femoral head,
    double line sign, subchondral collapse, femoral head collapse]

slipped_epiphysis:
  name: Displaced femoral epiphysis
  kind: test
  background: 0.0002
  synonyms: [ice cream cone slipping, Klein line, inferior displacement epiphysis, femoral head slipped]

shallow_acetabulum:
  name: Shallow acetabulum
  kind: test
  background: 0.0002
  hpo: HP:0003182
  synonyms: [acetabular dysplasia, reduced alpha angle]

vertebral_slip:
  name: Vertebral slip or pars defect
  kind: test
  background: 0.0004
  synonyms: [anterolisthesis, pars defect, Scottie dog, anterior displacement vertebra, anterior slippage,
    vertebral slip, pars interarticularis fracture, retrolisthesis]

osteochondral_fragment:
  name: Osteochondral fragment
  kind: test
  background: 0.0002
  synonyms: [loose body, subchondral fragment, osteochondral defect]

ligament_tear_on_imaging:
  name: Ligament tear on imaging
  kind: test
  effort: special
  background: 0.001
  synonyms: [torn ligament, ligament disruption, ligament rupture, ligamentous injury MRI]

tendon_tear_on_imaging:
  name: Tendon tear on imaging
  kind: test
  background: 0.0007
  synonyms: [torn tendon, tendon discontinuity, tendon retraction, full thickness tendon tear]

lymphocytic_sialadenitis:
  name: Lymphocytic sialadenitis
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [lip biopsy lymphocytic, salivary gland lymphocytic infiltrate]

disc_protrusion:
  name: Disc protrusion or root compression
  kind: test
  effort: special
  background: 0.004
  synonyms: [disc bulge, disc extrusion, nerve root compression, foraminal narrowing, foraminal stenosis,
    disc protrusion, protruding disc]

spinal_canal_narrowing:
  name: Spinal canal narrowing
  kind: test
  effort: special
  background: 0.002
  synonyms: [ligamentum flavum hypertrophy, central canal stenosis]

meniscal_tear_seen:
  name: Meniscal tear on imaging
  kind: test
  effort: special
  background: 0.0006
  synonyms: [MRI meniscus tear, abnormal meniscal signal, bucket handle tear]

raised_uroporphyrin:
  name: Raised uroporphyrin
  kind: test
  effort: special
  background: 0.0002
  synonyms: [urine fluoresces pink, elevated urinary porphyrins, uroporphyrin positive]

coronary_aneurysm:
  name: Coronary artery aneurysm
  kind: test
  background: 0.0002
  hpo: HP:0030882
  synonyms: [coronary artery dilatation, coronary ectasia]

patella_out_of_height:
  name: High or low patella
  kind: test
  background: 0.0002
  synonyms: [patella alta, patella baja, high riding patella, low lying patella]

flowing_ossification:
  name: Flowing spinal ossification
  kind: test
  background: 0.0002
  synonyms: [flowing osteophytes, flowing ossification, ossification anterior longitudinal ligament]

storiform_fibrosis:
  name: Storiform fibrosis
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [obliterative phlebitis, IgG4 plasma cells]

eosinophils_on_smear:
  name: Eosinophils in a pustule
  kind: test
  background: 0.0002

full_thickness_atypia:
  name: Full-thickness epidermal atypia
  kind: test
  effort: invasive
  background: 0.0002
  parent: atypical_keratinocytes
  synonyms: [full thickness keratinocyte atypia, atypical keratinocytes full thickness]

osteopenia:
  name: Osteopenia
  kind: history
  background: 0.02
  parent: low_bone_density
