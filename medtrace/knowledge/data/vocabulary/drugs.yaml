# Model-written; not reviewed by a clinician.
antihypertensive:
  name: Antihypertensive
  kind: drug
  background: 0.2
  synonyms: [blood pressure pills, BP meds, blood pressure medicine, takes blood pressure medication]

ace_inhibitor:
  name: ACE inhibitor
  kind: drug
  background: 0.09
  parent: antihypertensive
  synonyms: [angiotensin converting enzyme inhibitor, lisinopril, enalapril, ramipril, captopril, benazepril,
    perindopril, quinapril, fosinopril, trandolapril, Zestril, Prinivil, Vasotec, Altace, Lotensin]
  abbreviations: [ACEi]

arb:
  name: Angiotensin receptor or renin blocker
  kind: drug
  background: 0.05
  parent: antihypertensive
  synonyms: [angiotensin receptor blocker, losartan, valsartan, candesartan, irbesartan, olmesartan, telmisartan,
    sacubitril, Cozaar, Diovan, Entresto, Benicar, Micardis, aliskiren]
  abbreviations: [ARB]

calcium_channel_blocker:
  name: Calcium channel blocker
  kind: drug
  background: 0.07
  parent: antihypertensive
  synonyms: [amlodipine, nifedipine, felodipine, nicardipine, nimodipine, lercanidipine, Norvasc, Procardia, Adalat,
    dihydropyridine]
  abbreviations: [CCB]

verapamil_diltiazem:
  name: Verapamil or diltiazem
  kind: drug
  background: 0.012
  parent: calcium_channel_blocker
  synonyms: [verapamil, diltiazem, Cardizem, Calan, Isoptin, Tiazac]

diuretic:
  name: Diuretic
  kind: drug
  background: 0.1

thiazide:
  name: Thiazide
  kind: drug
  background: 0.06
  parent: diuretic
  synonyms: [hydrochlorothiazide, chlorthalidone, chlortalidone, indapamide, metolazone, bendroflumethiazide,
    chlorothiazide, Microzide]
  abbreviations: [HCTZ]

potassium_sparing_diuretic:
  name: Potassium-sparing diuretic
  kind: drug
  background: 0.015
  parent: diuretic
  synonyms: [amiloride, triamterene, eplerenone, finerenone, Inspra, Dyazide]

spironolactone:
  name: Spironolactone
  kind: drug
  background: 0.012
  parent: potassium_sparing_diuretic
  synonyms: [Aldactone]

acetazolamide:
  name: Acetazolamide
  kind: drug
  background: 0.001
  parent: diuretic
  synonyms: [Diamox, carbonic anhydrase inhibitor, methazolamide]

mannitol:
  name: Mannitol
  kind: drug
  background: 0.0005
  parent: diuretic

alpha_blocker:
  name: Alpha blocker
  kind: drug
  background: 0.02
  synonyms: [tamsulosin, doxazosin, terazosin, prazosin, alfuzosin, silodosin, phenoxybenzamine, Flomax, Cardura]

clonidine:
  name: Central alpha-2 agonist
  kind: drug
  background: 0.003
  synonyms: [clonidine, guanfacine, Catapres, tizanidine, dexmedetomidine]

methyldopa:
  name: Methyldopa
  kind: drug
  background: 0.001
  parent: antihypertensive
  synonyms: [Aldomet]

hydralazine:
  name: Hydralazine
  kind: drug
  background: 0.003
  parent: antihypertensive
  synonyms: [Apresoline, BiDil]

minoxidil:
  name: Minoxidil
  kind: drug
  background: 0.001
  synonyms: [Rogaine]

nitrate:
  name: Nitrate therapy
  kind: drug
  background: 0.015
  synonyms: [nitroglycerin, glyceryl trinitrate, isosorbide, Imdur, Nitrostat, sublingual nitro]
  abbreviations: [GTN, NTG]

digoxin:
  name: Digoxin or other cardiac glycoside
  kind: drug
  background: 0.006
  synonyms: [digoxin, digitalis, Lanoxin, digitoxin, cardiac glycoside, foxglove, oleander]

amiodarone:
  name: Amiodarone or dronedarone
  kind: drug
  background: 0.005
  parent: pneumotoxic_drug
  synonyms: [amiodarone, Cordarone, Pacerone, dronedarone]

antiarrhythmic:
  name: Antiarrhythmic
  kind: drug
  background: 0.004
  synonyms: [flecainide, propafenone, mexiletine, disopyramide, Tambocor]

procainamide:
  name: Procainamide
  kind: drug
  background: 0.0005
  parent: antiarrhythmic

quinine:
  name: Quinine or quinidine
  kind: drug
  background: 0.0008
  parent: qt_prolonging_drug
  synonyms: [quinine, quinidine, tonic water]

vasopressor:
  name: Vasopressor or inotrope
  kind: drug
  background: 0.006
  synonyms: [vasopressor, norepinephrine infusion, noradrenaline infusion, pressors, Levophed, dobutamine,
    dopamine infusion, inotropes]

statin:
  name: Statin
  kind: drug
  background: 0.12
  parent: hyperlipidaemia
  synonyms: [atorvastatin, simvastatin, rosuvastatin, pravastatin, lovastatin, fluvastatin, pitavastatin, Lipitor,
    Crestor, Zocor, Pravachol]

fibrate:
  name: Fibrate
  kind: drug
  background: 0.006
  parent: hyperlipidaemia
  synonyms: [gemfibrozil, fenofibrate, bezafibrate, Lopid, Tricor]

niacin_therapy:
  name: Niacin therapy
  kind: drug
  background: 0.001
  synonyms: [Niaspan, nicotinic acid, takes niacin, started niacin]

other_lipid_drug:
  name: Other lipid-lowering drug
  kind: drug
  background: 0.008
  synonyms: [ezetimibe, Zetia, evolocumab, alirocumab, Repatha, cholestyramine, colesevelam, colestipol]

aspirin:
  name: Aspirin or other salicylate
  kind: drug
  background: 0.09
  synonyms: [aspirin, acetylsalicylic acid, Ecotrin, Excedrin, oil of wintergreen, methyl salicylate, baby ASA, ASA 81,
    ASA 325]

antiplatelet:
  name: Antiplatelet drug
  kind: drug
  background: 0.02
  synonyms: [P2Y12 inhibitor, antiplatelet, clopidogrel, ticagrelor, prasugrel, ticlopidine, dipyridamole, cilostazol,
    Plavix, Brilinta]
  abbreviations: [DAPT]

warfarin:
  name: Warfarin
  kind: drug
  background: 0.02
  parent: anticoagulant_use
  synonyms: [Coumadin, Jantoven, vitamin K antagonist, acenocoumarol]

doac:
  name: Direct oral anticoagulant
  kind: drug
  background: 0.025
  parent: anticoagulant_use
  synonyms: [apixaban, rivaroxaban, dabigatran, edoxaban, Eliquis, Xarelto, Pradaxa]
  abbreviations: [DOAC, NOAC]

heparin:
  name: Heparin
  kind: drug
  background: 0.015
  parent: anticoagulant_use
  synonyms: [enoxaparin, dalteparin, tinzaparin, Lovenox, Clexane, Fragmin, heparinized]
  abbreviations: [LMWH, UFH]

thrombolytic:
  name: Thrombolytic
  kind: drug
  background: 0.001
  synonyms: [alteplase, tenecteplase, streptokinase, thrombolysis, tissue plasminogen activator]
  abbreviations: [tPA]

antidiabetic_drug:
  name: Glucose-lowering drug
  kind: drug
  background: 0.09
  synonyms: [oral hypoglycemic agent, antidiabetic, acarbose, diabetes pills, oral diabetic medication]

metformin:
  name: Metformin
  kind: drug
  background: 0.06
  parent: antidiabetic_drug
  synonyms: [Glucophage, biguanide, Janumet]

insulin_therapy:
  name: Insulin therapy
  kind: drug
  background: 0.035
  parent: antidiabetic_drug
  synonyms: [takes insulin, uses insulin, insulin injections, insulin pump, insulin regimen, treated with insulin,
    medications include insulin, glargine, lispro, aspart, detemir, degludec, NPH insulin, Lantus, Humalog, Novolog,
    Levemir, Humulin, on insulin, sliding scale insulin, insulin drip, insulin infusion, basal insulin]

sulfonylurea:
  name: Sulfonylurea or glinide
  kind: drug
  background: 0.015
  parent: antidiabetic_drug
  synonyms: [sulfonylurea, glipizide, glyburide, glibenclamide, glimepiride, gliclazide, chlorpropamide, tolbutamide,
    repaglinide, nateglinide, Glucotrol, Amaryl]

sglt2_inhibitor:
  name: SGLT2 inhibitor
  kind: drug
  background: 0.012
  parent: antidiabetic_drug
  synonyms: [empagliflozin, dapagliflozin, canagliflozin, ertugliflozin, Jardiance, Farxiga, Invokana]

glp1_agonist:
  name: GLP-1 agonist
  kind: drug
  background: 0.012
  parent: antidiabetic_drug
  synonyms: [semaglutide, liraglutide, exenatide, dulaglutide, tirzepatide, Ozempic, Wegovy, Victoza, Trulicity,
    Mounjaro]

dpp4_inhibitor:
  name: DPP-4 inhibitor
  kind: drug
  background: 0.008
  parent: antidiabetic_drug
  synonyms: [sitagliptin, linagliptin, saxagliptin, vildagliptin, alogliptin, Januvia, Tradjenta]

thiazolidinedione:
  name: Thiazolidinedione
  kind: drug
  background: 0.002
  parent: antidiabetic_drug
  synonyms: [pioglitazone, rosiglitazone, Actos, Avandia]

levothyroxine:
  name: Thyroid hormone replacement
  kind: drug
  background: 0.04
  synonyms: [levothyroxine, Synthroid, Levoxyl, liothyronine, thyroxine replacement, Armour Thyroid]

antithyroid_drug:
  name: Antithyroid drug
  kind: drug
  background: 0.002
  synonyms: [methimazole, carbimazole, propylthiouracil, thionamide, Tapazole]
  abbreviations: [PTU]

corticosteroid:
  name: Corticosteroid
  kind: drug
  background: 0.04
  synonyms: [glucocorticoid, steroids, prednisone, prednisolone, methylprednisolone, dexamethasone, hydrocortisone,
    Medrol, Solu Medrol, Decadron]
  unless_after: [topical, inhaled, anabolic, intranasal, nasal]

long_term_steroids:
  name: Long-term corticosteroids
  kind: drug
  background: 0.01
  parent: corticosteroid
  synonyms: [long term steroids, long term prednisone, chronic steroids, chronic corticosteroids, chronic prednisone,
    daily prednisone, steroid dependent, long term glucocorticoids]

topical_steroid:
  name: Topical corticosteroid
  kind: drug
  background: 0.01
  synonyms: [topical steroid, steroid cream, hydrocortisone cream, clobetasol, triamcinolone, betamethasone cream]

anabolic_steroid:
  name: Anabolic steroid or androgen
  kind: drug
  background: 0.002
  synonyms: [anabolic steroid, androgenic steroids, testosterone injections, testosterone therapy, testosterone gel,
    testosterone supplements, nandrolone, stanozolol, oxandrolone, danazol, performance enhancing drugs,
    performance enhancing supplements, bodybuilding injections, bodybuilding supplements]

oral_contraceptive:
  name: Oral or other hormonal contraceptive
  kind: drug
  background: 0.03
  parent: oestrogen_use
  synonyms: [oral contraceptive, hormonal contraceptive, birth control pill, contraceptive pill, ethinyl estradiol,
    contraceptive patch, NuvaRing, Yaz]
  abbreviations: [OCP, COCP]

progestin:
  name: Progestin
  kind: drug
  background: 0.008
  synonyms: [progestogen, medroxyprogesterone, Depo Provera, norethindrone, norethisterone, etonogestrel, Nexplanon,
    megestrol, levonorgestrel]

tamoxifen:
  name: Tamoxifen or raloxifene
  kind: drug
  background: 0.003
  synonyms: [tamoxifen, raloxifene, Nolvadex, Evista, selective estrogen receptor modulator]
  abbreviations: [SERM]

aromatase_inhibitor:
  name: Aromatase inhibitor
  kind: drug
  background: 0.003
  synonyms: [anastrozole, letrozole, exemestane, Arimidex, Femara]

fertility_drug:
  name: Ovulation induction
  kind: drug
  background: 0.002
  synonyms: [clomiphene, clomifene, Clomid, ovarian stimulation, gonadotropin injections, menotropins, fertility drugs]

antiandrogen:
  name: Androgen deprivation
  kind: drug
  background: 0.003
  synonyms: [leuprolide, goserelin, bicalutamide, flutamide, enzalutamide, abiraterone, degarelix, Lupron, Zoladex,
    GnRH agonist]

finasteride:
  name: "5-alpha-reductase inhibitor"
  kind: drug
  background: 0.008
  synonyms: [finasteride, dutasteride, Proscar, Propecia, Avodart]

pde5_inhibitor:
  name: Phosphodiesterase-5 inhibitor
  kind: drug
  background: 0.008
  synonyms: [sildenafil, tadalafil, vardenafil, Viagra, Cialis]

oxytocin:
  name: Oxytocin
  kind: drug
  background: 0.002
  synonyms: [Pitocin, Syntocinon]

magnesium_therapy:
  name: Magnesium therapy
  kind: drug
  background: 0.002
  synonyms: [magnesium sulfate, magnesium infusion, milk of magnesia, magnesium citrate, magnesium hydroxide,
    Epsom salts]

desmopressin:
  name: Desmopressin
  kind: drug
  background: 0.001
  synonyms: [DDAVP]

bisphosphonate:
  name: Bisphosphonate or denosumab
  kind: drug
  background: 0.012
  synonyms: [bisphosphonate, alendronate, risedronate, ibandronate, zoledronic acid, zoledronate, pamidronate, Fosamax,
    Actonel, Boniva, Reclast, denosumab, Prolia, alendronic acid]

calcium_supplement:
  name: Calcium supplement
  kind: drug
  background: 0.02
  synonyms: [calcium carbonate, calcium tablets, calcium citrate, Tums, Caltrate]

vitamin_d_supplement:
  name: Vitamin D supplement
  kind: drug
  background: 0.03
  synonyms: [cholecalciferol, ergocalciferol, alfacalcidol, takes vitamin D]

potassium_supplement:
  name: Potassium supplement
  kind: drug
  background: 0.01
  synonyms: [potassium chloride, Klor Con, salt substitute]

iron_supplement:
  name: Iron supplement
  kind: drug
  background: 0.02
  synonyms: [ferrous sulfate, ferrous gluconate, ferrous fumarate, iron tablets, iron pills, oral iron, iron infusion]

herbal_supplement:
  name: Herbal or dietary supplement
  kind: drug
  background: 0.015
  synonyms: [herbal supplement, herbal remedy, herbal medicine, dietary supplements, weight loss supplement, diet pills,
    Ayurvedic, traditional Chinese medicine, ginkgo, kava, ginseng, ephedra, green tea extract, megavitamins]

st_johns_wort:
  name: St John's wort
  kind: drug
  background: 0.0008
  parent: serotonergic_drug
  synonyms: [hypericum, Saint John's wort]

liquorice:
  name: Liquorice
  kind: drug
  background: 0.0004
  synonyms: [licorice, glycyrrhizin]

retinoid:
  name: Retinoid or vitamin A
  kind: drug
  background: 0.002
  synonyms: [retinoid, isotretinoin, Accutane, acitretin, tretinoin, all trans retinoic acid, retinol supplements,
    cod liver oil]
  abbreviations: [ATRA]

nsaid:
  name: NSAID
  kind: drug
  background: 0.09
  synonyms: [nonsteroidal anti inflammatory, non steroidal anti inflammatory, ibuprofen, naproxen, diclofenac,
    indomethacin, ketorolac, meloxicam, celecoxib, piroxicam, etodolac, nabumetone, mefenamic acid, etoricoxib, Advil,
    Motrin, Aleve, Naprosyn, Voltaren, Toradol, Celebrex, Mobic]

paracetamol:
  name: Paracetamol
  kind: drug
  background: 0.08
  synonyms: [acetaminophen, Tylenol, Panadol, Calpol]
  abbreviations: [APAP]

opioid:
  name: Opioid analgesic
  kind: drug
  background: 0.04
  synonyms: [morphine, oxycodone, hydrocodone, hydromorphone, fentanyl, codeine, oxymorphone, buprenorphine, tapentadol,
    Percocet, Vicodin, Norco, OxyContin, Dilaudid, Suboxone, narcotic, opioid, opiate]

methadone:
  name: Methadone
  kind: drug
  background: 0.003
  parent: opioid
  synonyms: [Dolophine]

tramadol:
  name: Tramadol or meperidine
  kind: drug
  background: 0.008
  parent: opioid
  synonyms: [tramadol, Ultram, meperidine, pethidine, Demerol]

naloxone:
  name: Opioid antagonist
  kind: drug
  background: 0.002
  synonyms: [naloxone, Narcan, naltrexone, Vivitrol]

allopurinol:
  name: Allopurinol or febuxostat
  kind: drug
  background: 0.012
  synonyms: [allopurinol, Zyloprim, febuxostat, Uloric, xanthine oxidase inhibitor]

colchicine:
  name: Colchicine or probenecid
  kind: drug
  background: 0.003
  synonyms: [colchicine, Colcrys, probenecid]

muscle_relaxant:
  name: Muscle relaxant
  kind: drug
  background: 0.008
  synonyms: [baclofen, cyclobenzaprine, methocarbamol, carisoprodol, Flexeril, Robaxin]

triptan:
  name: Triptan
  kind: drug
  background: 0.005
  parent: serotonergic_drug
  synonyms: [sumatriptan, rizatriptan, zolmitriptan, eletriptan, naratriptan, Imitrex, Maxalt]

ergot:
  name: Ergot alkaloid
  kind: drug
  background: 0.0005
  synonyms: [ergotamine, dihydroergotamine, methysergide, methylergonovine, ergometrine]

serotonergic_drug:
  name: Serotonergic drug
  kind: drug
  background: 0.08
  synonyms: [dextromethorphan, buspirone, methylene blue]

antidepressant:
  name: Antidepressant
  kind: drug
  background: 0.09
  synonyms: [mirtazapine, Remeron]

ssri:
  name: Selective serotonin reuptake inhibitor
  kind: drug
  background: 0.055
  parent: serotonergic_drug
  synonyms: [sertraline, fluoxetine, paroxetine, citalopram, escitalopram, fluvoxamine, vortioxetine, vilazodone,
    Zoloft, Prozac, Paxil, Celexa, Lexapro]
  abbreviations: [SSRI]

snri:
  name: Serotonin-norepinephrine reuptake inhibitor
  kind: drug
  background: 0.018
  parent: serotonergic_drug
  synonyms: [venlafaxine, duloxetine, desvenlafaxine, milnacipran, Effexor, Cymbalta, Pristiq]
  abbreviations: [SNRI]

tricyclic:
  name: Tricyclic antidepressant
  kind: drug
  background: 0.01
  parent: anticholinergic_drug
  synonyms: [tricyclic, amitriptyline, nortriptyline, imipramine, clomipramine, desipramine, doxepin, dosulepin, Elavil,
    Pamelor]
  abbreviations: [TCA]

maoi:
  name: Monoamine oxidase inhibitor
  kind: drug
  background: 0.001
  parent: serotonergic_drug
  synonyms: [phenelzine, tranylcypromine, isocarboxazid, selegiline, rasagiline, moclobemide, Nardil, Parnate,
    MAO inhibitor]
  abbreviations: [MAOI]

bupropion:
  name: Bupropion
  kind: drug
  background: 0.008
  parent: antidepressant
  synonyms: [Wellbutrin, Zyban]

trazodone:
  name: Trazodone
  kind: drug
  background: 0.008
  parent: serotonergic_drug
  synonyms: [Desyrel, nefazodone]

lithium:
  name: Lithium
  kind: drug
  background: 0.004
  synonyms: [Lithobid, Eskalith, Priadel]

dopamine_blocker:
  name: Dopamine antagonist
  kind: drug
  background: 0.025
  synonyms: [dopamine blocker]

antipsychotic:
  name: Antipsychotic
  kind: drug
  background: 0.02
  parent: dopamine_blocker
  synonyms: [neuroleptic]

typical_antipsychotic:
  name: First-generation antipsychotic
  kind: drug
  background: 0.005
  parent: antipsychotic
  synonyms: [typical antipsychotic, haloperidol, fluphenazine, chlorpromazine, thioridazine, trifluoperazine,
    perphenazine, thiothixene, pimozide, loxapine, flupentixol, zuclopenthixol, Haldol, Thorazine]

atypical_antipsychotic:
  name: Second-generation antipsychotic
  kind: drug
  background: 0.015
  parent: antipsychotic
  synonyms: [atypical antipsychotic, olanzapine, quetiapine, aripiprazole, ziprasidone, lurasidone, cariprazine,
    Zyprexa, Seroquel, Abilify, Geodon, Latuda]

risperidone:
  name: Risperidone or similar antipsychotic
  kind: drug
  background: 0.004
  parent: atypical_antipsychotic
  synonyms: [risperidone, paliperidone, Risperdal, Invega, amisulpride]

clozapine:
  name: Clozapine
  kind: drug
  background: 0.001
  parent: atypical_antipsychotic
  synonyms: [Clozaril]

metoclopramide:
  name: Dopamine-blocking antiemetic
  kind: drug
  background: 0.005
  parent: dopamine_blocker
  synonyms: [metoclopramide, Reglan, Maxolon, prochlorperazine, Compazine, Stemetil, promethazine, Phenergan]

ondansetron:
  name: Ondansetron or other setron
  kind: drug
  background: 0.01
  parent: qt_prolonging_drug
  synonyms: [ondansetron, Zofran, granisetron, palonosetron]

sedative:
  name: Sedative
  kind: drug
  background: 0.035
  synonyms: [sleeping pills, sleeping tablets, tranquilizer, zolpidem, zopiclone, eszopiclone, zaleplon, Ambien,
    Lunesta]

benzodiazepine:
  name: Benzodiazepine
  kind: drug
  background: 0.025
  parent: sedative
  synonyms: [diazepam, lorazepam, alprazolam, clonazepam, temazepam, midazolam, chlordiazepoxide, oxazepam, triazolam,
    clobazam, Valium, Ativan, Xanax, Klonopin, Librium]

barbiturate:
  name: Barbiturate
  kind: drug
  background: 0.0015
  parent: sedative
  synonyms: [phenobarbital, phenobarbitone, primidone, butalbital, pentobarbital, secobarbital, thiopental, Fioricet]

prescribed_stimulant:
  name: Prescribed stimulant or atomoxetine
  kind: drug
  background: 0.008
  synonyms: [prescribed stimulant, methylphenidate, dextroamphetamine, lisdexamfetamine, Ritalin, Concerta, Adderall,
    Vyvanse, modafinil, atomoxetine, phentermine]

anticonvulsant:
  name: Anticonvulsant
  kind: drug
  background: 0.025
  synonyms: [antiepileptic, antiseizure medication, seizure medication, levetiracetam, Keppra, lacosamide, ethosuximide,
    zonisamide, vigabatrin]

phenytoin:
  name: Phenytoin
  kind: drug
  background: 0.003
  parent: anticonvulsant
  synonyms: [Dilantin, fosphenytoin]

carbamazepine:
  name: Carbamazepine or oxcarbazepine
  kind: drug
  background: 0.003
  parent: anticonvulsant
  synonyms: [carbamazepine, Tegretol, oxcarbazepine, Trileptal]

valproate:
  name: Valproate
  kind: drug
  background: 0.004
  parent: anticonvulsant
  synonyms: [valproic acid, divalproex, Depakote, Epilim]

lamotrigine:
  name: Lamotrigine
  kind: drug
  background: 0.004
  parent: anticonvulsant
  synonyms: [Lamictal]

topiramate:
  name: Topiramate
  kind: drug
  background: 0.003
  parent: anticonvulsant
  synonyms: [Topamax]

gabapentinoid:
  name: Gabapentinoid
  kind: drug
  background: 0.025
  synonyms: [gabapentin, pregabalin, Neurontin, Lyrica]

levodopa:
  name: Levodopa or adjunct
  kind: drug
  background: 0.004
  synonyms: [levodopa, carbidopa, Sinemet, Madopar, L dopa, entacapone, amantadine]

dopamine_agonist:
  name: Dopamine agonist
  kind: drug
  background: 0.003
  synonyms: [pramipexole, ropinirole, rotigotine, bromocriptine, cabergoline, Mirapex, Requip]

cholinesterase_inhibitor:
  name: Cholinergic drug
  kind: drug
  background: 0.005
  synonyms: [cholinesterase inhibitor, donepezil, rivastigmine, galantamine, pyridostigmine, neostigmine, Aricept,
    Mestinon, bethanechol]

anticholinergic_drug:
  name: Anticholinergic drug
  kind: drug
  background: 0.03
  synonyms: [antimuscarinic, oxybutynin, tolterodine, solifenacin, benztropine, trihexyphenidyl, scopolamine, hyoscine,
    hyoscyamine, dicyclomine, atropine, glycopyrrolate, Ditropan, Cogentin, jimson weed, jimsonweed, Datura, belladonna,
    deadly nightshade]

sedating_antihistamine:
  name: Sedating antihistamine
  kind: drug
  background: 0.012
  parent: anticholinergic_drug
  synonyms: [diphenhydramine, Benadryl, hydroxyzine, chlorpheniramine, doxylamine, meclizine, dimenhydrinate,
    cyproheptadine, Atarax, Unisom, Dramamine]

antihistamine:
  name: Antihistamine
  kind: drug
  background: 0.03
  synonyms: [cetirizine, loratadine, fexofenadine, desloratadine, levocetirizine, Zyrtec, Claritin, Allegra,
    allergy pills]

decongestant:
  name: Decongestant
  kind: drug
  background: 0.008
  synonyms: [pseudoephedrine, phenylephrine, oxymetazoline, xylometazoline, Sudafed, Afrin]

beta_agonist:
  name: Beta-2 agonist or bronchodilator
  kind: drug
  background: 0.045
  parent: inhaler_use
  synonyms: [beta-2 agonist, salbutamol, albuterol, levalbuterol, salmeterol, formoterol, terbutaline, Ventolin, ProAir,
    bronchodilator, rescue inhaler]
  abbreviations: [SABA, LABA]

inhaled_steroid:
  name: Inhaled corticosteroid
  kind: drug
  background: 0.025
  parent: inhaler_use
  synonyms: [inhaled steroid, fluticasone, budesonide, beclomethasone, Flovent, Advair, Symbicort, Pulmicort, Seretide,
    Breo]

inhaled_antimuscarinic:
  name: Inhaled antimuscarinic
  kind: drug
  background: 0.012
  parent: inhaler_use
  synonyms: [tiotropium, ipratropium, umeclidinium, Spiriva, Atrovent, Combivent, DuoNeb]
  abbreviations: [LAMA]

montelukast:
  name: Leukotriene antagonist
  kind: drug
  background: 0.008
  synonyms: [montelukast, zafirlukast, Singulair]

theophylline:
  name: Theophylline
  kind: drug
  background: 0.0008
  synonyms: [aminophylline]

ppi:
  name: Proton pump inhibitor
  kind: drug
  background: 0.07
  synonyms: [omeprazole, pantoprazole, esomeprazole, lansoprazole, rabeprazole, Prilosec, Protonix, Nexium, Prevacid]
  abbreviations: [PPI]

h2_blocker:
  name: H2 blocker
  kind: drug
  background: 0.012
  synonyms: [famotidine, ranitidine, cimetidine, nizatidine, Pepcid, Zantac, Tagamet]

antacid:
  name: Antacid or sucralfate
  kind: drug
  background: 0.02
  synonyms: [antacid, Maalox, Mylanta, Gaviscon, Rolaids, aluminum hydroxide, sucralfate, takes baking soda]

bismuth:
  name: Bismuth
  kind: drug
  background: 0.001
  synonyms: [Pepto Bismol]

laxative:
  name: Laxative
  kind: drug
  background: 0.015
  synonyms: [senna, bisacodyl, lactulose, polyethylene glycol, docusate, MiraLAX, Dulcolax, stool softener]

antidiarrhoeal:
  name: Antidiarrhoeal
  kind: drug
  background: 0.004
  synonyms: [loperamide, Imodium, diphenoxylate, Lomotil]

aminosalicylate:
  name: Aminosalicylate
  kind: drug
  background: 0.003
  synonyms: [mesalamine, mesalazine, sulfasalazine, balsalazide, Asacol, Lialda]

orlistat:
  name: Orlistat
  kind: drug
  background: 0.0005
  synonyms: [Xenical]

antibiotic:
  name: Antibiotic
  kind: drug
  background: 0.08
  synonyms: [antimicrobial therapy, antibacterial, fosfomycin, daptomycin, aztreonam]

penicillin:
  name: Penicillin
  kind: drug
  background: 0.03
  parent: antibiotic
  synonyms: [amoxicillin, ampicillin, piperacillin, nafcillin, oxacillin, dicloxacillin, flucloxacillin, co amoxiclav,
    Augmentin, Amoxil, Zosyn, Unasyn]

cephalosporin:
  name: Cephalosporin
  kind: drug
  background: 0.02
  parent: antibiotic
  synonyms: [ceftriaxone, cephalexin, cefalexin, cefazolin, cefuroxime, cefepime, ceftazidime, cefotaxime, cefdinir,
    cefixime, cefaclor, cefoxitin, cefotetan, cefpodoxime, Keflex, Rocephin]

carbapenem:
  name: Carbapenem
  kind: drug
  background: 0.002
  parent: antibiotic
  synonyms: [meropenem, imipenem, ertapenem]

macrolide:
  name: Macrolide
  kind: drug
  background: 0.012
  parent: antibiotic
  synonyms: [azithromycin, clarithromycin, erythromycin, Zithromax, Z pak, Biaxin]

fluoroquinolone:
  name: Fluoroquinolone
  kind: drug
  background: 0.01
  parent: antibiotic
  synonyms: [quinolone, ciprofloxacin, levofloxacin, moxifloxacin, ofloxacin, norfloxacin, Cipro, Levaquin]

tetracycline:
  name: Tetracycline
  kind: drug
  background: 0.008
  parent: antibiotic
  synonyms: [doxycycline, minocycline, demeclocycline, Vibramycin]

aminoglycoside:
  name: Aminoglycoside
  kind: drug
  background: 0.003
  parent: antibiotic
  synonyms: [gentamicin, tobramycin, amikacin, streptomycin, neomycin]

sulfonamide:
  name: Sulfonamide or trimethoprim
  kind: drug
  background: 0.008
  parent: antibiotic
  synonyms: [sulfonamide, trimethoprim, sulfamethoxazole, co trimoxazole, cotrimoxazole, sulfadiazine, sulfa drug,
    Bactrim, Septra, TMP SMX]

vancomycin:
  name: Vancomycin or teicoplanin
  kind: drug
  background: 0.006
  parent: antibiotic
  synonyms: [vancomycin, Vancocin, teicoplanin, vanco]

clindamycin:
  name: Clindamycin
  kind: drug
  background: 0.004
  parent: antibiotic
  synonyms: [Cleocin]

metronidazole:
  name: Metronidazole
  kind: drug
  background: 0.006
  parent: antibiotic
  synonyms: [Flagyl, tinidazole]

nitrofurantoin:
  name: Nitrofurantoin
  kind: drug
  background: 0.004
  parent: antibiotic
  synonyms: [Macrobid, Macrodantin]

linezolid:
  name: Linezolid
  kind: drug
  background: 0.0008
  parent: serotonergic_drug
  synonyms: [Zyvox]

chloramphenicol:
  name: Chloramphenicol
  kind: drug
  background: 0.0003
  parent: antibiotic

antituberculous_drug:
  name: Antituberculous therapy
  kind: drug
  background: 0.002
  synonyms: [antitubercular therapy, tuberculosis treatment, pyrazinamide, RIPE therapy]

isoniazid:
  name: Isoniazid
  kind: drug
  background: 0.0015
  parent: antituberculous_drug
  synonyms: [INH therapy, INH prophylaxis, treated with INH]

rifampicin:
  name: Rifamycin
  kind: drug
  background: 0.0015
  parent: antituberculous_drug
  synonyms: [rifampicin, rifampin, rifabutin, rifapentine]

ethambutol:
  name: Ethambutol
  kind: drug
  background: 0.0008
  parent: antituberculous_drug

oxidant_drug:
  name: Oxidant drug
  kind: drug
  background: 0.002
  synonyms: [primaquine, rasburicase, phenazopyridine, Pyridium, amyl nitrite, poppers]

dapsone:
  name: Dapsone
  kind: drug
  background: 0.0006
  parent: oxidant_drug

antimalarial:
  name: Antimalarial
  kind: drug
  background: 0.002
  synonyms: [mefloquine, atovaquone, proguanil, Malarone, Lariam, artemether, artesunate, malaria prophylaxis]

hydroxychloroquine:
  name: Hydroxychloroquine or chloroquine
  kind: drug
  background: 0.004
  synonyms: [hydroxychloroquine, chloroquine, Plaquenil]
  abbreviations: [HCQ]

antifungal:
  name: Antifungal
  kind: drug
  background: 0.006
  synonyms: [fluconazole, itraconazole, ketoconazole, voriconazole, posaconazole, terbinafine, griseofulvin,
    caspofungin, micafungin, nystatin, clotrimazole, Diflucan]

amphotericin:
  name: Amphotericin
  kind: drug
  background: 0.0005
  parent: antifungal
  synonyms: [AmBisome]

antiviral:
  name: Antiviral
  kind: drug
  background: 0.006
  synonyms: [oseltamivir, Tamiflu, ganciclovir, valganciclovir, foscarnet, cidofovir, ribavirin, sofosbuvir, entecavir,
    remdesivir, Paxlovid]

aciclovir:
  name: Aciclovir or related antiviral
  kind: drug
  background: 0.004
  parent: antiviral
  synonyms: [aciclovir, acyclovir, valacyclovir, valaciclovir, famciclovir, Valtrex, Zovirax]

antiretroviral:
  name: Antiretroviral
  kind: drug
  background: 0.006
  parent: hiv_infection
  synonyms: [zidovudine, abacavir, efavirenz, nevirapine, dolutegravir, bictegravir, raltegravir, darunavir, atazanavir,
    indinavir, didanosine, stavudine, Biktarvy, Triumeq, Genvoya, Atripla]
  abbreviations: [HAART, cART]

tenofovir:
  name: Tenofovir or related antiviral
  kind: drug
  background: 0.003
  synonyms: [tenofovir, emtricitabine, lamivudine, Truvada, Descovy, Viread]

interferon:
  name: Interferon therapy
  kind: drug
  background: 0.0006
  synonyms: [peginterferon, interferon alfa, interferon alpha, interferon beta, Avonex]

immunosuppressant:
  name: Immunosuppressant
  kind: drug
  background: 0.015
  parent: immunosuppression
  synonyms: [immunosuppressive therapy, immunosuppressive drugs, mycophenolate, CellCept, sirolimus, everolimus,
    leflunomide, fingolimod, tofacitinib, baricitinib, upadacitinib]

calcineurin_inhibitor:
  name: Calcineurin inhibitor
  kind: drug
  background: 0.004
  parent: immunosuppressant
  synonyms: [tacrolimus, cyclosporine, ciclosporin, Prograf, Neoral]

azathioprine:
  name: Azathioprine
  kind: drug
  background: 0.002
  parent: immunosuppressant
  synonyms: [mercaptopurine, Imuran, thiopurine]

methotrexate:
  name: Methotrexate
  kind: drug
  background: 0.006
  parent: pneumotoxic_drug
  synonyms: [Trexall]
  abbreviations: [MTX]

tnf_inhibitor:
  name: TNF inhibitor
  kind: drug
  background: 0.004
  parent: immunosuppressant
  synonyms: [anti TNF, TNF alpha inhibitor, infliximab, adalimumab, etanercept, certolizumab, golimumab, Remicade,
    Humira, Enbrel]

biologic:
  name: Biologic therapy
  kind: drug
  background: 0.004
  parent: immunosuppressant
  synonyms: [tocilizumab, ustekinumab, secukinumab, abatacept, anakinra, vedolizumab, eculizumab, alemtuzumab]

rituximab:
  name: Anti-CD20 antibody
  kind: drug
  background: 0.002
  parent: biologic
  synonyms: [rituximab, Rituxan, ocrelizumab, obinutuzumab]

natalizumab:
  name: Natalizumab
  kind: drug
  background: 0.0003
  parent: biologic
  synonyms: [Tysabri]

penicillamine:
  name: Penicillamine or gold
  kind: drug
  background: 0.0003
  synonyms: [penicillamine, gold salts, gold injections]

anthracycline:
  name: Anthracycline
  kind: drug
  background: 0.003
  parent: chemotherapy
  synonyms: [doxorubicin, daunorubicin, epirubicin, idarubicin, Adriamycin, mitoxantrone]

trastuzumab:
  name: Anti-HER2 antibody
  kind: drug
  background: 0.001
  parent: chemotherapy
  synonyms: [trastuzumab, Herceptin, pertuzumab]

cyclophosphamide:
  name: Alkylating agent
  kind: drug
  background: 0.002
  parent: chemotherapy
  synonyms: [cyclophosphamide, ifosfamide, Cytoxan, melphalan, chlorambucil]

platinum_drug:
  name: Platinum chemotherapy
  kind: drug
  background: 0.003
  parent: chemotherapy
  synonyms: [cisplatin, carboplatin, oxaliplatin]

vinca_taxane:
  name: Neurotoxic chemotherapy
  kind: drug
  background: 0.003
  parent: chemotherapy
  synonyms: [vinca alkaloid or taxane, vincristine, vinblastine, vinorelbine, paclitaxel, docetaxel, Taxol, bortezomib]

bleomycin:
  name: Lung-toxic chemotherapy
  kind: drug
  background: 0.0006
  parent: pneumotoxic_drug
  synonyms: [bleomycin, busulfan, carmustine]

fluorouracil:
  name: Fluorouracil
  kind: drug
  background: 0.002
  parent: chemotherapy
  synonyms: [capecitabine, Xeloda, "5 FU"]

hydroxyurea:
  name: Hydroxyurea
  kind: drug
  background: 0.0015
  synonyms: [hydroxycarbamide, Hydrea]

checkpoint_inhibitor:
  name: Checkpoint inhibitor
  kind: drug
  background: 0.002
  parent: chemotherapy
  synonyms: [pembrolizumab, nivolumab, ipilimumab, atezolizumab, durvalumab, Keytruda, Opdivo]

kinase_inhibitor:
  name: Targeted cancer drug
  kind: drug
  background: 0.002
  parent: chemotherapy
  synonyms: [kinase inhibitor, imatinib, dasatinib, nilotinib, erlotinib, osimertinib, sunitinib, sorafenib, ibrutinib,
    Gleevec, bevacizumab, cetuximab]

thalidomide:
  name: Thalidomide or analogue
  kind: drug
  background: 0.0006
  synonyms: [thalidomide, lenalidomide, pomalidomide, Revlimid]

growth_factor_drug:
  name: Haematopoietic growth factor
  kind: drug
  background: 0.002
  synonyms: [epoetin, darbepoetin, filgrastim, pegfilgrastim, Neupogen, Neulasta]

general_anaesthetic:
  name: General anaesthesia
  kind: drug
  background: 0.01
  synonyms: [general anesthetic, induction of anesthesia, propofol, etomidate]

volatile_anaesthetic:
  name: Volatile anaesthetic
  kind: drug
  background: 0.002
  parent: general_anaesthetic
  synonyms: [inhaled anesthetic, sevoflurane, isoflurane, desflurane, halothane]

suxamethonium:
  name: Suxamethonium
  kind: drug
  background: 0.001
  parent: general_anaesthetic
  synonyms: [succinylcholine]

neuromuscular_blocker:
  name: Neuromuscular blocker
  kind: drug
  background: 0.002
  synonyms: [rocuronium, vecuronium, cisatracurium, atracurium, pancuronium]

local_anaesthetic:
  name: Local anaesthetic
  kind: drug
  background: 0.005
  synonyms: [lidocaine, lignocaine, bupivacaine, ropivacaine, prilocaine, benzocaine, topical anesthetic, nerve block,
    teething gel]

nitrous_oxide:
  name: Nitrous oxide
  kind: drug
  background: 0.0005
  synonyms: [laughing gas, whippits, inhales whippets]

iodinated_contrast:
  name: Iodinated contrast
  kind: drug
  background: 0.008
  synonyms: [radiocontrast, contrast dye, contrast administration, received contrast, contrast exposure, iohexol]

intravenous_fluids:
  name: Intravenous fluids
  kind: drug
  background: 0.03
  synonyms: [IV fluids, normal saline, fluid resuscitation, lactated Ringer, saline infusion, crystalloid, IVF bolus,
    fluid bolus, saline bolus, IV hydration]

smoking_cessation_drug:
  name: Smoking cessation drug
  kind: drug
  background: 0.003
  synonyms: [varenicline, Chantix, nicotine patch, nicotine gum]

disulfiram:
  name: Disulfiram
  kind: drug
  background: 0.0004
  synonyms: [Antabuse]

glaucoma_drops:
  name: Glaucoma drops
  kind: drug
  background: 0.006
  synonyms: [latanoprost, bimatoprost, travoprost, brimonidine, dorzolamide, pilocarpine, Xalatan]

antivenom_serum:
  name: Antiserum
  kind: drug
  background: 0.0003
  synonyms: [antivenom, antivenin, antithymocyte globulin, antitoxin]
